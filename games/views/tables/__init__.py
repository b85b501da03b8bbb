"""Pages for starting, joining and playing a game."""
