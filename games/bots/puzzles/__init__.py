"""Puzzles: positions with one best answer, their file format and their generator."""
