"""Periodic deletion of expired rows, in small batches so that moves are not delayed."""

import asyncio
import logging

from games.live.runtime import database
from games.services.ops import housekeeping, planner

logger = logging.getLogger(__name__)

SECONDS = 60
REST_SECONDS = 0.2


async def sweep() -> None:
    if not await database.write(housekeeping.claim_run):
        return
    await database.write(planner.update_statistics)
    for chore in housekeeping.CLEANUPS:
        cleared, last = 0, None
        while keys := await database.read(housekeeping.next_batch, chore, last):
            await database.write(housekeeping.clear, chore, keys)
            cleared, last = cleared + len(keys), keys[-1]
            await asyncio.sleep(REST_SECONDS)
        if cleared:
            logger.info("Cleared %s: %d", chore.__name__.replace("_", " "), cleared)
