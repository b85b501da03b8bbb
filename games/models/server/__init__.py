"""The server's own state: processes, presence and idempotency keys."""
