"""Django's PostgreSQL backend, made to recover at once when PostgreSQL restarts."""
