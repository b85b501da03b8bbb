"""The rules of play and scoring as numpy arrays, for many rounds at once."""
