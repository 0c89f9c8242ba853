"""The contest routes and socket. docs/contests.md describes them."""
