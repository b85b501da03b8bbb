"""Outage detection, and the stored time at which the site was last known to be running.

Servers on PostgreSQL store it every two seconds, since that is how each knows that another was
up. A server on SQLite is alone, so it detects a stall in memory.
It needs the stored time only after a crash, for the games by turns.
"""

import time
from datetime import datetime

from django.db import connection
from django.utils import timezone

from games.live.runtime import database
from games.live.runtime.tasks import spawn
from games.services.ops import outages

from . import absences

SHARED_SECONDS = 2
ALONE_SECONDS = 60  # A crash gives a game by turns up to this much more than it lost.
CLOCK_STEP_SECONDS = 1  # a larger change of the system clock against the monotonic one is a step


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
        # While writes fail nobody can move, so the site counts as running only once one succeeds.
        if stepped or stalled or database.status.write_failed or await self._is_due():
            if await database.write(
                outages.heartbeat,
                restarted=stepped,
                running_at=self._running_at,
                connected=absences.connected(),
            ):
                spawn(absences.mark_offline())
            database.status.write_failed, now = False, timezone.now()
        self._clock_offset = offset
        if self._is_alone:
            self._running_at = now

    async def _is_due(self) -> bool:
        if time.monotonic() < self._due:
            return False
        self._due = time.monotonic() + (ALONE_SECONDS if self._is_alone else SHARED_SECONDS)
        return not self._is_alone or await database.read(outages.needs_stored_time)

    async def store_stop(self) -> None:
        """Store the time of a clean stop, so that the next start gives back only the time lost."""
        if self._is_alone:
            await database.write(outages.heartbeat, running_at=self._running_at)


def _clock_offset() -> float:
    return timezone.now().timestamp() - time.monotonic()
