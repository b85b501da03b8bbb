"""Low-priority worker processes, which start on demand and stop when idle."""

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
        """Run a picklable callable in the process. If it needs Django, use `with_django`."""
        async with self._turn:
            try:
                return await self.worker.call(work, seconds)
            finally:
                self._used_at = time.monotonic()

    async def stop_if_idle(self, after: float | None = None) -> None:
        """Stop the process if it has been unused for `after` seconds."""
        idle = time.monotonic() - self._used_at
        if not self._turn.locked() and idle > (IDLE_SECONDS if after is None else after):
            await self.worker.kill()


process = Background()
