"""Outage detection, and the record of when the site was last known to be running.

Servers on PostgreSQL save that time every two seconds, since it is how each knows that another
was up. A server on SQLite is alone, so it detects a stall in memory, and needs a record only for
games by turns after a crash. It keeps that in a small file: a commit would write 32 KB.
"""

import asyncio
import os
import time
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from games.live.runtime import database
from games.live.runtime.tasks import spawn
from games.services.ops import outages

from . import absences

SHARED_SECONDS = 2
ALONE_SECONDS = 60  # A crash gives a game by turns up to this much more than it lost.
CLOCK_STEP_SECONDS = 1  # a larger change of the system clock against the monotonic one is a step


def time_file() -> Path:
    """The file whose time, while it exists, replaces the one in the database."""
    return Path(settings.HEARTS_DATA_DIR) / "running-at"


def recover() -> bool:
    """At a start, give players back the time lost in an outage. Return whether there was one."""
    if connection.vendor != "sqlite":
        return outages.heartbeat()
    try:
        running_at = datetime.fromisoformat(time_file().read_text("ascii"))
    except (OSError, ValueError):
        running_at = None
    return _save_in_database(restarted=True, running_at=running_at)


class Uptime:
    def __init__(self) -> None:
        self._is_alone = connection.vendor == "sqlite"
        self._due = time.monotonic()  # monotonic, so that setting the system clock cannot stop it
        self._clock_offset = _clock_offset()
        self._running_at: datetime | None = timezone.now() if self._is_alone else None

    def clock_was_stepped(self) -> bool:
        return abs(_clock_offset() - self._clock_offset) > CLOCK_STEP_SECONDS

    async def check(self) -> None:
        """Correct the games' clocks if there has been an outage. Call it every second."""
        offset, stepped, now = _clock_offset(), self.clock_was_stepped(), timezone.now()
        stalled = self._running_at is not None and now - self._running_at > outages.OUTAGE
        is_due = time.monotonic() >= self._due
        # While writes fail nobody can move, so the site counts as running only once one succeeds.
        if stepped or stalled or database.status.write_failed or (is_due and not self._is_alone):
            if await database.write(
                _save_in_database,
                restarted=stepped,
                running_at=self._running_at,
                connected=absences.connected(),
            ):
                spawn(absences.mark_offline())
            database.status.write_failed, now = False, timezone.now()
        self._clock_offset = offset
        if self._is_alone:
            self._running_at = now
        if is_due:
            self._due = time.monotonic() + (ALONE_SECONDS if self._is_alone else SHARED_SECONDS)
            if self._is_alone and await database.read(outages.needs_stored_time):
                await asyncio.to_thread(_save_in_file, now)

    async def store_stop(self) -> None:
        """Store the time of a clean stop, so that a restart adds only the downtime to clocks."""
        if self._is_alone:
            await database.write(_save_in_database, running_at=self._running_at)


def _save_in_database(
    *,
    running_at: datetime | None,
    restarted: bool = False,
    connected: outages.Connected = frozenset(),
) -> bool:
    was_down = outages.heartbeat(restarted=restarted, running_at=running_at, connected=connected)
    time_file().unlink(missing_ok=True)
    return was_down


def _save_in_file(now: datetime) -> None:
    # In place and always the same length, so that a crash cannot leave it empty.
    with os.fdopen(os.open(time_file(), os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
        file.write(now.isoformat(timespec="microseconds"))


def _clock_offset() -> float:
    return timezone.now().timestamp() - time.monotonic()
