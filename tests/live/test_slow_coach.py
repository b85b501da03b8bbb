"""The coach on a machine whose searches outlast the timeout."""

import asyncio
from random import Random

import pytest

from games.bots.advice import advise
from games.live.runtime import advice_worker, database, workers
from games.live.sockets.coach import CoachResponder
from games.rules import Rules, deal
from games.services.core.reading import read_table
from games.services.modes.coach_strategy import latest_strategy
from games.services.modes.solo import start_solo_game
from tests.support.people import person

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_late_search_still_names_the_plan_and_is_not_repeated(monkeypatch):
    rules = Rules.from_dict({"passing": "none", "opening": "left_of_dealer"})
    game = start_solo_game(
        player=person(),
        game_rules=rules,
        level="easy",
        seat=0,
        coach_on=True,
        deals={1: deal(Random(1), 4)},
    )
    view, searches, adviser = read_table(game.token).view(0), [], advice_worker.Adviser()

    async def run(work, seconds):
        searches.append(work)
        await asyncio.sleep(0.05)
        return advise(view, Random(1), 0.05)

    async def scenario():
        CoachResponder(game.token, game.host_id).check_for_question()
        async with asyncio.timeout(20):
            while True:
                table = await database.read(read_table, game.token)
                if latest_strategy(table.seats[0], view):
                    return
                await asyncio.sleep(0.02)

    monkeypatch.setattr(adviser.process, "run", run)
    monkeypatch.setattr(advice_worker, "adviser", adviser)
    monkeypatch.setattr(advice_worker, "LATE_SECONDS", 0.01)
    monkeypatch.setattr(workers, "START_SECONDS", 0)
    asyncio.run(scenario())
    assert len(searches) == 1
