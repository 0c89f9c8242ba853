"""Games of stacks: each player's tasks and private language, the warm start, and the leaderboard."""
