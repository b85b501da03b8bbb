"""Players and guests, and the pages on which they sign up and in."""
