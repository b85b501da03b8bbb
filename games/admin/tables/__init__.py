"""Admin pages and actions for games."""
