"""A pooled PostgreSQL backend that discards dead connections and reserves some for live games.

The pool's own health check costs a round trip on every use, and backs off between the dead
connections that a restart leaves. This one does neither.
"""

import select
import time
from threading import BoundedSemaphore
from typing import Any

from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

# The pool's own timeout is short, so that a player soon hears that the database is down.
# One that is merely busy is worth waiting for.
BUSY_SECONDS = 30
# Half of the pool. Many page requests must not delay moves and clocks.
PAGE_CONNECTIONS = 8
_page_slots = BoundedSemaphore(PAGE_CONNECTIONS)


class DatabaseWrapper(base.DatabaseWrapper):
    serves_tables = False  # True on the live tables' threads, which need no page slot.
    _holds_page_slot = False

    def get_new_connection(self, conn_params: Any) -> Any:
        if not (pool := self.pool):
            return super().get_new_connection(conn_params)
        if not (self.serves_tables or self._holds_page_slot):
            self._holds_page_slot = _page_slots.acquire(timeout=BUSY_SECONDS)
            if not self._holds_page_slot:
                raise PoolTimeout("Every connection for pages is busy")
        try:
            return self._take_from(pool, conn_params)
        except BaseException:
            self._release_page_slot()
            raise

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._release_page_slot()

    def _release_page_slot(self) -> None:
        if self._holds_page_slot:
            self._holds_page_slot = False
            _page_slots.release()

    def _take_from(self, pool: Any, conn_params: Any) -> Any:
        deadline, failures = time.monotonic() + BUSY_SECONDS, _failures_to_connect(pool)
        while True:
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                if _failures_to_connect(pool) > failures or time.monotonic() > deadline:
                    raise
                continue
            if not _has_been_dropped(connection):
                return connection
            connection.close()
            pool.putconn(connection)


def _failures_to_connect(pool: Any) -> int:
    return int(pool.get_stats().get("connections_errors", 0))


def _has_been_dropped(connection: Any) -> bool:
    """Whether PostgreSQL has closed this idle connection. Only then is its socket readable."""
    if not hasattr(select, "poll"):  # Windows. Elsewhere `select` fails past 1,024 open files.
        return bool(select.select([connection], [], [], 0)[0])
    poll = select.poll()
    poll.register(connection, select.POLLIN)
    return bool(poll.poll(0))
