"""Django backends for the cache, database, logs, mail and static files."""
