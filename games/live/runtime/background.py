"""Processes for the work that no table waits for. One that is idle is let go."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from .bot_workers import Worker

T = TypeVar("T")

NICENESS = 19
IDLE_SECONDS = 60
# Generous: on a busy machine this process gets only the time that nothing else wants.
HUNG_SECONDS = 900


class Background:
    def __init__(self, niceness: int = NICENESS) -> None:
        self.worker = Worker(niceness)
        self._turn = asyncio.Lock()
        self._used_at = time.monotonic()

    async def run(self, work: Callable[[], T], seconds: float = HUNG_SECONDS) -> T:
        """Call something that can be pickled. See `errands` for what needs Django."""
        async with self._turn:
            try:
                return await self.worker.call(work, seconds)
            finally:
                self._used_at = time.monotonic()

    async def rest(self, after: float | None = None) -> None:
        idle = time.monotonic() - self._used_at
        if not self._turn.locked() and idle > (IDLE_SECONDS if after is None else after):
            await self.worker.kill()


process = Background()
