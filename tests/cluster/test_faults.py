"""The site outlives each of its parts."""

import signal

import pytest
from websockets.exceptions import ConnectionClosed

from games.live.sockets.base import Closed
from games.services.core.errors import RefusedError
from tests.cluster.steps import (
    across_processes,
    eventually,
    is_pushed,
    metric,
    redis_is_heard,
    start,
    two_friends,
)
from tests.support.client import Visitor

NOT_SAVED = str(RefusedError("not_saved"))

pytestmark = pytest.mark.cluster


def health(server):
    visitor = Visitor(server)
    return visitor.get("/healthz").strip(), visitor.status


def test_play_goes_on_without_redis_and_pushes_return_with_it(cluster):
    with across_processes(cluster) as (one, other):
        cluster.redis.kill()
        redis_is_heard(cluster, up=False)
        assert not is_pushed(one, other, "by the heartbeat")
        assert health(cluster) == ("ok", 200)

        token, ann, bob = two_friends(cluster)  # New guests, past a rate limit.
        first, second = cluster.servers
        ann.server, bob.server = first, second
        with ann.at(token) as late, bob.at(token) as later:
            start(late, later)
            cluster.redis.start()
            redis_is_heard(cluster)
            assert is_pushed(one, other, "pushed again")
            assert is_pushed(late, later, "to a table that was joined meanwhile")
    assert "Redis is back" in cluster.log


def test_a_redis_that_hangs_holds_nobody_up(cluster):
    with across_processes(cluster) as (one, other):
        cluster.redis.process.send_signal(signal.SIGSTOP)
        try:
            assert not is_pushed(one, other, "by the heartbeat")
            ann = Visitor(cluster)
            with ann.at(ann.press("/play/")) as line:
                line.play_until(lambda state: state["phase"] == "play")
            redis_is_heard(cluster, up=False)
        finally:
            cluster.redis.process.send_signal(signal.SIGCONT)
        redis_is_heard(cluster)
        assert is_pushed(other, one, "pushed again")


def test_a_restart_of_postgresql_between_moves_costs_no_move(cluster):
    with across_processes(cluster) as (one, other):
        cluster.postgresql.restart()
        for line in (one, other):
            line.answer()
        for line in (one, other):
            line.reach(phase="play")
            assert NOT_SAVED not in "".join(line.frames)


def test_without_postgresql_a_move_is_refused_and_can_be_made_again(cluster):
    with across_processes(cluster) as (one, other):
        cluster.postgresql.kill()
        three = " ".join(one.choices[:3])
        one.send("pass", value=three)
        assert one.refusal() == NOT_SAVED
        assert health(cluster) == ("the database cannot be reached", 503)
        assert metric(cluster.servers[0], "hearts_database_up") == 0

        cluster.postgresql.start()
        eventually(lambda: all(health(server)[1] == 200 for server in cluster.servers))
        one.send("pass", value=three)
        other.answer()
        other.reach(phase="play")
    assert "no faults" in cluster.run("verify")


def test_servers_are_restarted_one_by_one_under_a_game(cluster):
    ann = Visitor(cluster)
    token = ann.press("/play/")
    for number, server in enumerate(cluster.servers, 1):
        ann.server = server
        with ann.at(token) as line:
            line.play_until(lambda state, n=number: int(state["turn"].split(".")[3]) >= 8 * n)
            seen = line.state["version"]
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed):
                line.until(lambda _: False)
            assert line.socket.close_code == Closed.TRY_AGAIN
        ann.server = cluster
        for _ in range(2):  # nginx offers each process in turn
            with ann.at(token) as line:
                assert line.state["version"] >= seen
        server.start()
