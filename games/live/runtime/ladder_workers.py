"""The ladder's worker processes, which have the lowest priority and give way to people."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from games import bots
from games.bots import ladder
from games.rules import Cards, SeatView

from . import advice_worker, background, bot_workers
from .spare_time import spare_time
from .workers import Worker, WorkerDiedError

logger = logging.getLogger(__name__)

T = TypeVar("T")

NICENESS = 19
IDLE_SECONDS = 60

tables = Worker(niceness=NICENESS, idle_seconds=IDLE_SECONDS)
replays = Worker(niceness=NICENESS, idle_seconds=IDLE_SECONDS)


def people_are_waiting() -> bool:
    """Whether a hint, a review, or a computer's move while people play, is being worked out."""
    is_thinking = any(each.is_busy for each in bot_workers.pool.workers)
    is_advising = advice_worker.adviser.process.is_busy or background.process.is_busy
    return is_advising or (is_thinking and spare_time.people_are_playing)


async def choose(level: str, view: SeatView, seed: str) -> Cards | None:
    """Choose a move with the full search, however long it takes. None if the worker fails."""
    work = partial(ladder.choose, level, view, seed)
    if level in bots.FAST_LEVELS or len(view.legal) == 1:
        return work()
    try:
        return await run(tables, work)
    except (OSError, WorkerDiedError) as error:
        logger.warning("The ladder's process failed (%r), and is replaced", error)
        return None


async def run(worker: Worker, work: Callable[[], T]) -> T:
    while people_are_waiting():  # noqa: ASYNC110 (several sources, and no hurry)
        await asyncio.sleep(bot_workers.YIELD_SECONDS)
    return await worker.run(work)
