"""Runs the work of bot accounts one job at a time, in the time that people's tables leave."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from typing import Any

from games.services.core.announce import Commit

from .fair_semaphore import FairSemaphore
from .tasks import spawn

PEOPLE_PLAY_SECONDS = 5  # how long after a change at a table with people they count as playing
REST_FACTOR = 3  # so that bots then get a quarter of the time at most
LONGEST_JOB = 0.25  # A job that takes longer may be waiting for I/O, so the next one starts.


class SpareTime:
    """A queue that is fair by owner. While people play, each job is followed by a longer rest.

    A job takes longer on a busy server, so the busier it is, the fewer jobs run.
    """

    def __init__(self) -> None:
        self._turns = FairSemaphore()
        self._people_moved_at = -math.inf

    def note_commit(self, commit: Commit, **_: Any) -> None:
        if commit.after.people:
            self._people_moved_at = time.monotonic()

    @property
    def people_are_playing(self) -> bool:
        return time.monotonic() - self._people_moved_at < PEOPLE_PLAY_SECONDS

    @asynccontextmanager
    async def turn(self, owner: Hashable) -> AsyncIterator[None]:
        await self._turns.acquire(owner)
        began, done = time.monotonic(), asyncio.Event()
        spawn(self._release(began, done))
        try:
            yield
        finally:
            done.set()

    async def _release(self, began: float, done: asyncio.Event) -> None:
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), LONGEST_JOB)
            if self.people_are_playing:
                await asyncio.sleep(REST_FACTOR * (time.monotonic() - began))
        finally:
            self._turns.release()


spare_time = SpareTime()
