"""Requests that wait for a turn, on a real server."""

import select
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from tests.cluster.steps import eventually
from tests.support.api_bot import ApiBot, fill_with_waits, held_by, make_tokens, reply
from tests.support.server import Server

OTHER_BOTS = 24  # With a test's own, they may have 500 requests waiting.


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        server.tokens = make_tokens(server.run, 6 + OTHER_BOTS)
        yield server


@pytest.fixture
def bot(site):
    if site.process.poll() is not None:
        site.start()
    bot = ApiBot(site.url, site.tokens.pop())
    assert bot.call("GET", "turns?wait=0.01") == {"turns": []}
    return bot


def replies(waits):
    """The bodies of those that were let wait."""
    with ThreadPoolExecutor(len(waits)) as threads:
        return [(status, body) for status, body in threads.map(reply, waits) if status != 429]


@pytest.mark.slow
def test_500_requests_wait_with_no_thread_or_connection_and_a_turn_ends_a_bots(site, bot):
    others = [ApiBot(site.url, site.tokens.pop()) for _ in range(OTHER_BOTS)]
    before = held_by(site)
    theirs = [wait for other in others for wait in fill_with_waits(other)]
    waits = fill_with_waits(bot)
    during = held_by(site)
    for each in theirs:
        each.close()
    assert len(theirs + waits) >= 500
    # A pool may have grown a little.
    assert all(during[what] <= before[what] + 8 for what in before), (before, during)
    game = bot.start()
    woken = replies(waits)
    assert len(woken) >= 20
    assert {(status, body["turns"][0]["game"]) for status, body in woken} == {(200, game)}


def test_a_client_that_goes_frees_its_place(bot):
    for each in fill_with_waits(bot):
        each.close()
    eventually(lambda: reply(bot.send("GET", "turns?wait=0.01"))[0] == 200)


def test_the_scheduler_plays_the_computers_that_search(bot):
    game, finished = bot.start(level="hard", rules={"max_rounds": 1, "passing": "none"}), False
    while not finished:
        for turn in bot.call("GET", "turns?wait=0.2")["turns"]:
            bot.answer(turn)
        finished = bot.call("GET", f"games/{game}")["finished"]
    assert bot.call("GET", f"games/{game}")["status"] == "finished"


def hide_a_turn(site, bot):
    """Start a game and pause it. Return the statement that resumes it with no push."""
    game = bot.start()
    change = "UPDATE games_game SET version = version + 2, status = ? WHERE token = ?"
    site.db.query(change, "paused", game)
    assert bot.call("GET", "turns") == {"turns": []}
    return change, ("playing", game)


def test_a_turn_that_is_not_pushed_is_found(site, bot):
    change, values = hide_a_turn(site, bot)
    waits = fill_with_waits(bot)
    site.db.query(change, *values)
    woken = replies(waits)
    assert all(body["turns"] and body["turns"][0]["seconds"] > 45 for _, body in woken)


def test_nothing_is_delivered_after_the_token_is_revoked(site, bot):
    change, values = hide_a_turn(site, bot)
    waits = fill_with_waits(bot)
    revoke = "DELETE FROM accounts_apitoken WHERE digest = ?"
    site.db.together([(revoke, (sha256(bot.token.encode()).hexdigest(),)), (change, values)])
    assert {(status, body["error"]) for status, body in replies(waits)} == {(401, "bad_token")}


def test_a_stopping_server_answers_those_who_wait(site, bot):
    waits = fill_with_waits(bot)
    assert len(select.select([each.sock for each in waits], [], [], 0)[0]) <= len(waits) - 20
    assert site.stop() == 0
    assert replies(waits)[:20] == [(200, {"turns": []})] * 20
