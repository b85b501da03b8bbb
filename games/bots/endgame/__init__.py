"""Exact solving of the last tricks of a round."""
