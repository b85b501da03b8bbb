"""Reads the site's configuration from the environment and data folder, without needing Django."""
