"""The pool's own health check costs a round trip for every use, and sleeps 1, 2, 4… seconds
between the dead connections that a restart leaves. This one does neither."""

import select
from typing import Any

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: Any) -> Any:
        while True:
            connection = super().get_new_connection(conn_params)
            if not self.pool or not _has_been_dropped(connection):
                return connection
            connection.close()
            self.pool.putconn(connection)


def _has_been_dropped(connection: Any) -> bool:
    """All that a server says to an idle connection is goodbye."""
    if not hasattr(select, "poll"):  # Windows. Elsewhere `select` fails past 1,024 open files.
        return bool(select.select([connection], [], [], 0)[0])
    poll = select.poll()
    poll.register(connection, select.POLLIN)
    return bool(poll.poll(0))
