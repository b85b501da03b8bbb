"""The worker process for hints and the coach.

Its priority is below that of computer players, and above that of reviews.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from games.bots import worker
from games.bots.advice import Advice
from games.live.runtime.fair_semaphore import FairSemaphore
from games.rules import Cards, SeatView

from .background import Background
from .tasks import spawn

logger = logging.getLogger(__name__)

NICENESS = 10
LATE_SECONDS = 5.0
HUNG_SECONDS = 30.0
IDLE_SECONDS = 900


class Adviser:
    def __init__(self) -> None:
        self.process = Background(NICENESS)
        self._turns = FairSemaphore()

    async def advise(
        self, view: SeatView, also: Cards = (), *, player_id: int, seconds: float
    ) -> Advice | None:
        """Get advice, or None on a timeout or failure. One that times out queued never runs."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._turns.acquire(player_id)
                answer: asyncio.Future[Advice | None] = asyncio.get_running_loop().create_future()
                # A process that is merely slow, or still starting, is left to finish.
                spawn(self._think(view, also, answer))
                return await asyncio.shield(answer)
        return None

    async def _think(
        self, view: SeatView, also: Cards, answer: asyncio.Future[Advice | None]
    ) -> None:
        advice = None
        try:
            advice = await self.process.run(partial(worker.advise, view, also), HUNG_SECONDS)
        except Exception:
            logger.exception("No advice could be found")
        finally:
            self._turns.release()
            answer.set_result(advice)


adviser = Adviser()


async def advise(view: SeatView, chosen: Cards = (), *, player_id: int) -> Advice | None:
    """Get advice on a decision. For a pass, the `chosen` cards are evaluated too."""
    also = () if view.board else chosen
    return await adviser.advise(view, also, player_id=player_id, seconds=LATE_SECONDS)


async def stop_if_idle() -> None:
    await adviser.process.stop_if_idle(IDLE_SECONDS)
