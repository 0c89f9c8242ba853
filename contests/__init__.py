"""Contests: timed rounds, their entries, and standings that the server works out for itself."""
