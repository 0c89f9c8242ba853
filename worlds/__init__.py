"""Builds, and the worlds that they are made in."""
