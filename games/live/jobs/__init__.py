"""Background jobs: the scheduler, reviews, uploads, housekeeping and statistics."""
