"""Running the delivery queues without a server."""

from games.live.jobs import deliveries


def deliver():
    """Attempt all that is due, as the server's job would."""
    while due := [(queue, row) for queue in deliveries.QUEUES for row in queue.due()]:
        for queue, row in due:
            queue.attempt(row)
