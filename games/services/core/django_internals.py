"""All that the services use of Django's private parts. A test fails when one of them moves."""

from collections.abc import Iterator

from django.db import transaction


def awaiting_commit() -> Iterator[object]:
    """What this transaction has given to `on_commit` and not rolled back, the latest first."""
    return (callback for _, callback, _ in reversed(transaction.get_connection().run_on_commit))
