"""Parsing, ranking and induction in plain Python, for any domain."""
