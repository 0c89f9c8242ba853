"""iCalendar files. Lines are kept as they came, so that a calendar can go back to the program that made it."""
