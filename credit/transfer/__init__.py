"""Exporting a grammar, and importing a grammar or a log."""
