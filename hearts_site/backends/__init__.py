"""Django backends for the database, logs, mail and static files."""
