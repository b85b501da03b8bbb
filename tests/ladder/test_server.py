"""The ladder's jobs and workers."""

import asyncio
from csv import DictReader
from io import TextIOWrapper
from types import SimpleNamespace
from urllib.request import urlopen

import pytest

from games.live.runtime import advice_worker, background, ladder_workers
from tests.cluster.steps import eventually
from tests.support.api_bot import ApiBot, make_tokens

START = """
from games.models import LadderContest
from games.services.ladder import contests
contests.start(contest=LadderContest(name="Short", deals_each=2))
"""


@pytest.mark.slow
def test_a_connected_bot_is_dealt_in_and_scored(start_server):
    server = start_server()
    server.run("shell", "--no-imports", "-c", START)
    bot = ApiBot(server.url, *make_tokens(server.run))

    def play_and_read_results():
        while turns := bot.call("GET", "turns?wait=0.5")["turns"]:
            bot.answer(*turns)
        with urlopen(f"{server.url}/ladder/1/results.csv") as reply:
            return any(row["complete"] == "True" for row in DictReader(TextIOWrapper(reply)))

    eventually(play_and_read_results)
    games = bot.call("GET", "history")["items"]
    assert [(each["kind"], each["ending"]) for each in games] == [("ladder", "finished")] * 2


@pytest.mark.parametrize("theirs", [advice_worker.adviser, background])
def test_a_search_waits_while_a_hint_or_a_review_is_worked_out(theirs, monkeypatch):
    events, busy = [], SimpleNamespace(is_busy=True)

    async def search(work):
        events.append("search")

    async def wait(seconds):
        events.append("wait")
        busy.is_busy = len(events) < 2

    monkeypatch.setattr(theirs, "process", busy)
    monkeypatch.setattr(asyncio, "sleep", wait)
    asyncio.run(ladder_workers.run(SimpleNamespace(run=search), int))
    assert events == ["wait", "wait", "search"]
