"""Pages for the daily deal and challenges."""
