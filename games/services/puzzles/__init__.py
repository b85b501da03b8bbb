"""Public puzzles, and private ones from a player's mistakes."""
