"""The stacks game, and learners that pick up a language from nothing but play. Plain Python."""
