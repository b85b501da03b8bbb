"""Ratings, statistics, milestones and reviews."""
