"""The worker process for hints and the coach.

Its priority is below that of computer players, and above that of reviews.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from games.bots import worker
from games.bots.advice import Advice
from games.live.runtime.fair_semaphore import FairSemaphore
from games.rules import Cards, SeatView

from .tasks import logging_faults, spawn
from .workers import Worker

NICENESS = 10
LATE_SECONDS = 5.0
HUNG_SECONDS = 30.0
IDLE_SECONDS = 300


class Adviser:
    def __init__(self) -> None:
        self.process = Worker(niceness=NICENESS, idle_seconds=IDLE_SECONDS)
        self.has_been_asked = False
        self._turns = FairSemaphore()

    def keep_ready(self) -> None:
        self.process.keep_ready(worker.load_computers)

    async def advise(
        self,
        view: SeatView,
        chosen: Cards = (),
        *,
        player_id: int,
        when_late: Callable[[Advice], None] | None = None,
    ) -> Advice | None:
        """Compute advice in the worker process.

        Return None on a timeout or failure. A request that times out in the queue never runs. For a
        pass, the `chosen` cards are evaluated too. `when_late` gets advice that comes after the
        timeout.
        """
        is_late = False

        async def think() -> Advice | None:
            advice = await self._think(view, () if view.board else chosen)
            if advice and is_late and when_late:
                when_late(advice)
            return advice

        self.has_been_asked = True
        with suppress(TimeoutError):
            async with asyncio.timeout(LATE_SECONDS) as timeout:
                await self._turns.acquire(player_id)
                self.process.allow_for_start(timeout)
                # A process that is merely slow, or still starting, is left to finish.
                return await asyncio.shield(spawn(think()))
        is_late = True
        return None

    async def _think(self, view: SeatView, also: Cards) -> Advice | None:
        try:
            with logging_faults("The search for advice"):
                return await self.process.run(partial(worker.advise, view, also), HUNG_SECONDS)
            return None
        finally:
            self._turns.release()


adviser = Adviser()
