"""What decides a contest, in plain Python."""
