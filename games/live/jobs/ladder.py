"""The ladder's background jobs. They write nothing unless there is a game to start or score."""

from games.live.runtime import database, ladder_workers
from games.live.runtime.spare_time import spare_time
from games.models.ladder.deals import LadderDeal
from games.services.ladder import dealing, scoring

from .leased import consume

SECONDS = 1
AT_ONCE = 8
AT_ONCE_BESIDE_PEOPLE = 2


async def start_games() -> None:
    at_once = AT_ONCE_BESIDE_PEOPLE if spare_time.people_are_playing else AT_ONCE
    while await database.read(dealing.can_deal, at_once=at_once):
        async with spare_time.turn(__name__):
            if ladder_workers.people_are_waiting():
                return
            await database.write(dealing.deal, at_once=at_once)


async def score_games() -> None:
    await consume(scoring, _score, gone=LadderDeal.DoesNotExist)


async def _score(job: LadderDeal) -> None:
    functions = await database.read(scoring.replay_functions, job)
    replays = {
        level: await ladder_workers.run(ladder_workers.replays, work)
        for level, work in functions.items()
    }
    async with spare_time.turn(__name__):
        await database.write(scoring.store, job=job, replays=replays)
    await start_games()
