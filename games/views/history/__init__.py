"""Pages for past games, statistics, downloads and uploads."""
