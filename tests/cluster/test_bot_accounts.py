"""A bot's requests over two processes."""

import pytest

from tests.cluster.steps import redis_is_heard
from tests.support.api_bot import ApiBot, fill_with_waits, make_tokens, reply


@pytest.mark.cluster
def test_a_game_started_on_one_process_wakes_the_requests_that_wait_on_the_other(cluster):
    redis_is_heard(cluster)
    (token,) = make_tokens(cluster.run, name="waker")
    waiting, starting = (ApiBot(server.url, token) for server in cluster.servers)
    waits = fill_with_waits(waiting)
    game = starting.start()
    turns = [body["turns"][0] for status, body in map(reply, waits) if status != 429]
    assert [turn["game"] for turn in turns[:20]] == [game] * 20
    assert turns[0]["seconds"] > 45  # The requests were not merely renewed.
    waiting.answer(turns[0])
    starting.call("POST", f"games/{game}/leave")
