"""Who taught what and how much it is used: the dictionary, leaderboards, and moving a language elsewhere."""
