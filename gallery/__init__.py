"""Builds that their owners have put on show, with likes and remixes."""
