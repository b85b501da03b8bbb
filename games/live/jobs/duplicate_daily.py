"""The background job that has Expert play each daily deal, for players to compare scores with."""

from functools import partial

from games import bots
from games.bots.duplicate import play_deals
from games.live.runtime import background, database
from games.models import DailyDeal
from games.services.duplicate import daily

SECONDS = 5


async def score_expert() -> None:
    deal = await database.read(daily.deal_awaiting_expert)
    if deal is not None and await database.write(daily.claim_for_expert, deal=deal):
        scores = await _play(deal)
        await database.write(daily.store_expert_scores, deal=deal, scores=scores)


async def _play(deal: DailyDeal) -> list[int]:
    seats = range(daily.RULES.seats)
    levels = [bots.LEVELS[-1] if seat == daily.SEAT else daily.LEVEL for seat in seats]
    work = partial(play_deals, daily.RULES, levels, daily.hands_of(deal))
    return [scores[daily.SEAT] for scores in await background.process.run(work)]
