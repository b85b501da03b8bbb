"""Python shares its one core evenly among threads, so pages have to stand aside for moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition
from typing import Any

LONGEST_PAUSE = 0.03  # so that pages still move on a server that is full


class RightOfWay:
    def __init__(self) -> None:
        self._holders = 0
        self._changed = Condition()

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._changed:
            self._holders += 1
        try:
            yield
        finally:
            with self._changed:
                self._holders -= 1
                self._changed.notify_all()

    def give_way(self, execute: Callable[..., Any], *query: Any) -> Any:
        """An `execute_wrapper`. It never pauses in a transaction, for which a move may wait."""
        if self._holders and not query[-1]["connection"].in_atomic_block:
            with self._changed:
                self._changed.wait_for(lambda: not self._holders, LONGEST_PAUSE)
        return execute(*query)


tables_first = RightOfWay()
