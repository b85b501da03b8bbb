"""Ratings, statistics and reviews."""
