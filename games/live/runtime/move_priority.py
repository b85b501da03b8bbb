"""Delays pages' database queries while moves are saved to SQLite, as both share one CPU core."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event
from typing import Any

LONGEST_PAUSE = 0.03  # seconds, so that a saturated server still serves pages

_writer_is_idle = Event()
_writer_is_idle.set()


@contextmanager
def pausing_pages() -> Iterator[None]:
    _writer_is_idle.clear()
    try:
        yield
    finally:
        _writer_is_idle.set()


def wait_for_writer(execute: Callable[..., Any], *query: Any) -> Any:
    """Delay a query while moves are being saved, as a Django `execute_wrapper`.

    It never waits in a transaction, whose lock the writer may need.
    """
    if not query[-1]["connection"].in_atomic_block:
        _writer_is_idle.wait(LONGEST_PAUSE)
    return execute(*query)
