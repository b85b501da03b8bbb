"""The replay of a game's finished rounds, and its review."""
