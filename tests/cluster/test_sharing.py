"""Two processes are one site."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
from redis import Redis
from websockets.exceptions import ConnectionClosed

from games.live.sockets.admission import MAX_SOCKETS_FOR_A_PLAYER
from games.live.sockets.base import Closed
from games.rules import read_record
from games.services.play.opening import MAX_OPEN_TABLES
from games.views.tables.rooms import WRONG_CODES
from tests.cluster.steps import (
    across_processes,
    eventually,
    is_pushed,
    metric,
    on,
    redis_is_heard,
)
from tests.support.client import PATIENCE, Visitor
from tests.support.database import Database

pytestmark = pytest.mark.cluster


def test_a_game_is_played_through_nginx_on_both_processes(cluster):
    redis_is_heard(cluster)
    host, *friends = people = [Visitor(cluster) for _ in range(4)]
    token, code = host.open_room(max_rounds=2)
    for friend in friends:
        friend.press(f"/join/{code}/")
    before = [metric(server, "hearts_moves_total") for server in cluster.servers]
    with ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        lines = [stack.enter_context(each.at(token)) for each in people]
        lines[0].send("start")
        list(pool.map(lambda line: line.play_until(), lines))
    after = [metric(server, "hearts_moves_total") for server in cluster.servers]
    assert all(now > then + 10 for now, then in zip(after, before, strict=True))
    assert read_record(host.record(token)).standing.over
    assert "no faults" in cluster.run("verify")


def test_news_is_pushed_both_ways(cluster):
    with across_processes(cluster) as (one, other):
        assert is_pushed(one, other, "hello there")
        assert is_pushed(other, one, "hello back")


def test_people_who_ask_at_once_fill_tables_of_four(cluster):
    people = [Visitor(cluster.servers[n % 2]) for n in range(12)]
    with ThreadPoolExecutor(12) as pool:
        tokens = list(pool.map(lambda one: one.press("/play/online/", queue="chips"), people))
    assert sorted(map(tokens.count, set(tokens))) == [4, 4, 4]


def test_a_crowd_at_the_pages_waits_its_turn_and_leaves_connections_for_moves(cluster):
    people = [Visitor(cluster.servers[0]) for _ in range(24)]
    for each in people:
        each.get("/")
    database, ann = Database(cluster.postgresql.url(), None), Visitor(cluster.servers[0])
    with (
        ann.at(ann.press("/play/")) as line,
        ThreadPoolExecutor(24) as pool,
        psycopg.connect(cluster.postgresql.url()) as holder,
    ):
        holder.execute("LOCK django_session IN EXCLUSIVE MODE")  # No new guest gets past this.
        tokens = pool.map(lambda one: one.press("/play/friend/"), people)
        eventually(lambda: len(database.query("SELECT 1 FROM pg_locks WHERE NOT granted")) >= 8)
        line.play_until(lambda state: state["phase"] == "play")
        line.until(lambda header: not header)  # A heartbeat comes after the pool's timeout.
    assert len(set(tokens)) == 24


def test_the_limit_on_unfinished_games_holds_for_presses_at_once(cluster):
    ann = Visitor(cluster)
    token = ann.press("/play/friend/")
    twins = [on(cluster.servers[n % 2], ann) for n in range(MAX_OPEN_TABLES + 10)]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda twin: twin.post("/play/friend/"), twins))
    assert Database(cluster.postgresql.url(), None).query(
        "SELECT count(*) FROM games_game JOIN games_game AS first USING (host_id)"
        " WHERE first.token = ?",
        token,
    ) == [(MAX_OPEN_TABLES,)]


def test_the_limit_on_sockets_holds_and_a_dead_process_frees_its_places(cluster):
    redis_is_heard(cluster)
    ann = Visitor(cluster)
    token = ann.press("/play/")
    first, second = (on(server, ann) for server in cluster.servers)

    def is_admitted():
        with second.socket(f"/games/{token}/socket/") as socket:
            try:
                return bool(socket.recv(PATIENCE))
            except ConnectionClosed:
                assert socket.close_code == Closed.TOO_MANY_SOCKETS
                return False

    with ExitStack() as stack:
        lines = [stack.enter_context(first.at(token)) for _ in range(MAX_SOCKETS_FOR_A_PLAYER)]
        assert not is_admitted()
        lines[0].socket.close()
        eventually(is_admitted)
        eventually(lambda: not metric(cluster.servers[1], "hearts_sockets"))
        stack.enter_context(first.at(token))
        cluster.redis.restart()
        eventually(lambda: not is_admitted())
        cluster.servers[0].kill()
        eventually(is_admitted)


def test_signing_out_on_one_process_closes_a_socket_on_the_other(cluster):
    redis_is_heard(cluster)
    ann = Visitor(cluster.servers[0])
    token = ann.press("/play/")
    with on(cluster.servers[1], ann).at(token) as line:
        ann.post("/accounts/logout/")
        with pytest.raises(ConnectionClosed):
            line.until(lambda _: False)
        assert line.socket.close_code == Closed.SESSION_ENDED


def test_a_rate_limit_counts_both_processes_and_ignores_a_claimed_address(cluster):
    guesser = Visitor(cluster)
    for number in range(WRONG_CODES.count + 1):
        assert guesser.status != 429
        guesser.headers = {"X-Forwarded-For": f"192.0.2.{number}"}
        guesser.get("/join/ZZZZZZ/")
    assert guesser.status == 429
    with Redis.from_url(cluster.redis.url()) as redis:
        redis.flushall()  # Every test here has this address.


def test_metrics_do_not_pass_nginx(cluster):
    visitor = Visitor(cluster)
    assert "nginx" in visitor.get("/metrics")
    assert visitor.status == 404
