"""Database preparation, backups, restoring and transfer."""
