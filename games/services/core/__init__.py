"""Core services: loading, locking and saving a game, access checks, and deadlines."""
