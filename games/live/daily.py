"""Expert plays each daily deal once, in a process of its own that no table waits for."""

import asyncio
import json
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path

from games import bots, rules
from games.bots import stand_in
from games.models import DailyDeal
from games.services import daily

from . import database
from .thinking import ONE_THREAD

SECONDS = 5


async def score_expert() -> None:
    deal = await database.read(daily.deal_awaiting_expert)
    if deal is None:
        return
    claimed = await database.write(daily.claim_for_expert, deal=deal)
    if claimed:
        scores = await _play(deal)
        await database.write(daily.store_expert_scores, deal=deal, scores=scores)


async def _play(deal: DailyDeal) -> list[int]:
    levels = [bots.LEVELS[-1] if seat == daily.SEAT else daily.LEVEL for seat in rules.SEATS]
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", stand_in.__name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        cwd=Path(stand_in.__file__).parents[2],
        env=os.environ | ONE_THREAD,
        start_new_session=True,  # Ctrl+C is for the server
    )
    request = pickle.dumps((daily.RULES, levels, daily.hands_of(deal)))
    try:
        async with asyncio.timeout(daily.EXPERT_LEASE.total_seconds()):
            reply, _ = await process.communicate(request)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    return [scores[daily.SEAT] for scores in json.loads(reply)]
