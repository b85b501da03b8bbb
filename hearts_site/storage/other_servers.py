"""Checks that this server is compatible with the others that use its database."""

import time
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import connection
from django.utils.crypto import salted_hmac

from games.live.runtime.identity import PROCESS, presence_key

if TYPE_CHECKING:
    from redis import Redis

# A server that has just ended may still be listed, and after Redis restarts a running one takes
# a moment to show itself there.
RETRY_FOR_SECONDS = 4
STARTING_SECONDS = 60
_TAG = "hearts-serve"

_held: list[IO[bytes]] = []


def lock_sqlite(database: Path, refusal: str) -> IO[bytes]:
    """Lock the database for this process, until it exits or closes the returned file."""
    lock = database.resolve().with_suffix(".lock").open("ab")
    if not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
        lock.close()
        raise CommandError(refusal)
    _held.append(lock)
    return lock


class ServerInfo(NamedTuple):
    """A server's configuration, published as its PostgreSQL connections' `application_name`."""

    tag: str
    process: str
    key: str
    redis: str

    @classmethod
    def own(cls) -> "ServerInfo":
        key = salted_hmac(__name__, "badge", algorithm="sha256").hexdigest()[:8]
        return cls(_TAG, PROCESS, key, "redis" if settings.REDIS_URL else "alone")


def register_server(redis: "Redis | None") -> None:
    """Make this server visible to others. Call it before connecting to PostgreSQL."""
    if redis:
        redis.set(presence_key(PROCESS), 1, ex=STARTING_SECONDS)
    connection.settings_dict["OPTIONS"]["application_name"] = " ".join(ServerInfo.own())


def check_other_servers(redis: "Redis | None") -> None:
    deadline = time.monotonic() + RETRY_FOR_SECONDS
    while reasons := [reason for other in _others() if (reason := _conflict(other, redis))]:
        if time.monotonic() > deadline:
            raise CommandError(f"Another server uses this PostgreSQL database, {reasons[0]}")
        time.sleep(0.25)


def _others() -> list[ServerInfo]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT DISTINCT application_name FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name LIKE %s",
            [f"{_TAG} % % %"],
        )
        servers = [ServerInfo(*name.split()[:4]) for (name,) in cursor.fetchall()]
    return [server for server in servers if server.process != PROCESS]


def _conflict(other: ServerInfo, redis: "Redis | None") -> str:
    if redis is None or other.redis != "redis":
        return "and servers need Redis to tell each other of moves. Give them all one REDIS_URL."
    if other.key != ServerInfo.own().key:
        return (
            "with another secret key, so each would sign out the other's players. "
            "Give them all one HEARTS_SECRET_KEY."
        )
    if not redis.exists(presence_key(other.process)):
        return "with another Redis, so neither would hear the other. Give them all one REDIS_URL."
    return ""
