"""The services' one use of Django's private API, checked by a test."""

from collections.abc import Iterator

from django.db import transaction


def awaiting_commit() -> Iterator[object]:
    """This transaction's `on_commit` callbacks that were not rolled back, latest first."""
    return (callback for _, callback, _ in reversed(transaction.get_connection().run_on_commit))
