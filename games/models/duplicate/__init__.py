"""Duplicate play, in which several people get the same deals."""
