"""Periodic deletion of expired rows, in small batches so that moves are not delayed."""

import asyncio
import logging

from games.live.runtime import database
from games.live.runtime.tasks import logging_faults
from games.services.ops import housekeeping, planner

logger = logging.getLogger(__name__)

FIRST_SWEEP_SECONDS = 60
SECONDS = 3600
REST_SECONDS = 0.2
GROWTH = 1.1  # of the site, after which the query planner's statistics are gathered again


class Statistics:
    def __init__(self) -> None:
        self._size = 0

    async def update_if_stale(self) -> None:
        if (size := await database.read(planner.site_size)) > self._size * GROWTH:
            await database.write(planner.update_statistics)
            self._size = size


async def run() -> None:
    """Sweep soon after the start, and then hourly. With nothing to do, it writes nothing."""
    statistics = Statistics()
    with logging_faults(statistics.update_if_stale):
        await statistics.update_if_stale()
    await asyncio.sleep(FIRST_SWEEP_SECONDS)
    while True:
        with logging_faults(sweep):
            await sweep()
        await asyncio.sleep(SECONDS)
        with logging_faults(statistics.update_if_stale):
            await statistics.update_if_stale()


async def sweep() -> None:
    for chore in housekeeping.CLEANUPS:
        cleared, last = 0, None
        while keys := await database.read(housekeeping.next_batch, chore, last):
            await database.write(housekeeping.clear, chore, keys)
            cleared, last = cleared + len(keys), keys[-1]
            await asyncio.sleep(REST_SECONDS)
        if cleared:
            logger.info("Cleared %s: %d", chore.__name__.replace("_", " "), cleared)
