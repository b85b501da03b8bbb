"""The worker process for hints and the coach.

Its priority is below that of computer players, and above that of reviews.
"""

import asyncio
from contextlib import suppress
from functools import partial

from games.bots import worker
from games.bots.advice import Advice
from games.live.runtime.fair_semaphore import FairSemaphore
from games.rules import Cards, SeatView

from .background import Background
from .tasks import logging_faults, spawn

NICENESS = 10
LATE_SECONDS = 5.0
HUNG_SECONDS = 30.0
IDLE_SECONDS = 900


class Adviser:
    def __init__(self) -> None:
        self.process = Background(NICENESS)
        self._turns = FairSemaphore()

    async def advise(self, view: SeatView, chosen: Cards = (), *, player_id: int) -> Advice | None:
        """Compute advice in the worker process.

        Return None on a timeout or failure. A request that times out in the queue never runs. For a
        pass, the `chosen` cards are evaluated too.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(LATE_SECONDS):
                await self._turns.acquire(player_id)
                # A process that is merely slow, or still starting, is left to finish.
                return await asyncio.shield(spawn(self._think(view, () if view.board else chosen)))
        return None

    async def _think(self, view: SeatView, also: Cards) -> Advice | None:
        try:
            with logging_faults("The search for advice"):
                return await self.process.run(partial(worker.advise, view, also), HUNG_SECONDS)
            return None
        finally:
            self._turns.release()


adviser = Adviser()


async def stop_if_idle() -> None:
    await adviser.process.stop_if_idle(IDLE_SECONDS)
