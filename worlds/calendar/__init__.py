"""The calendar domain: events, the words for them, and iCalendar files. Plain Python."""
