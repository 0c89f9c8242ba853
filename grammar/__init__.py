"""Communities and their shared language."""
