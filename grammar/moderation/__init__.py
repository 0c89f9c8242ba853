"""Dealing with bad phrases and with the people who teach them."""
