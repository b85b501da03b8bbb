"""Saves which players have pages open in this process as `Presence` rows, and deletes old ones."""

import asyncio
import time

from games.live.push.hub import hub
from games.live.push.presence import open_pages
from games.live.runtime import database
from games.live.runtime.identity import PROCESS
from games.live.sockets.admission import shared_counts
from games.live.sockets.base import open_sockets
from games.live.sockets.presence import PresenceSocket
from games.services.core.presence import records
from games.services.modes import waitlist

SAVE_SECONDS = 0.5
SWEEP_SECONDS = 2
CATCH_UP_SECONDS = 30


class Recorder:
    def __init__(self) -> None:
        self._saved: records.Pages = {}
        self._is_stale = False
        self._catch_up_at = 0.0

    async def save(self) -> None:
        if self._is_stale:
            self._saved, self._is_stale = await database.read(records.recorded, PROCESS), False
        if (pages := open_pages.current()) != self._saved:
            await database.write(records.record, PROCESS, self._saved, pages)
            self._saved = pages
            await _prune_waitlists()

    async def sweep(self) -> None:
        # Another process releases this one's rows if Redis has lost its key.
        self._is_stale = await database.read(records.rows_of(PROCESS).count) != len(self._saved)
        others = await database.read(records.processes) - {PROCESS}
        if stopped := await shared_counts.stopped(others):
            await database.write(records.release, stopped)
        if await database.read(records.expired().exists):
            await database.write(records.delete_expired)
        await _prune_waitlists()
        await self._catch_up()

    async def _catch_up(self) -> None:
        """Resend presence messages that may have been lost between processes.

        It does so every 30 s, or on each call while Redis is down.
        """
        if hub.relay is None or (hub.relay.connected and time.monotonic() < self._catch_up_at):
            return
        self._catch_up_at = time.monotonic() + CATCH_UP_SECONDS * hub.relay.connected
        sockets = (each for each in open_sockets() if isinstance(each, PresenceSocket))
        await asyncio.gather(*(each.catch_up() for each in sockets))


async def _prune_waitlists() -> None:
    for token in await database.read(waitlist.rooms_with_absentees):
        await database.write(waitlist.drop_absentees, token=token)


recorder = Recorder()
