"""Milestones: their conditions, awarding them, and working them out for past games."""
