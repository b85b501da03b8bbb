"""Pages about bot accounts."""
