"""The worker process for reviews and other work that nobody waits for at a table."""

from .workers import Worker

process = Worker(niceness=19, idle_seconds=60)
