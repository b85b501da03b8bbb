"""Works out past games' milestones, one game at a time so that moves are not delayed."""

import asyncio

from games.live.runtime import database
from games.services.results.milestones import past_games

SECONDS = 3
REST_SECONDS = 0.1


async def work_out_past_games() -> None:
    while earned := await database.read(past_games.next_game):
        await database.write(past_games.store, earned=earned)
        await asyncio.sleep(REST_SECONDS)
