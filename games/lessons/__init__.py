"""The course: its lessons, their positions, and the rules for playing through them."""
