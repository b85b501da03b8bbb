"""Presence through a real server's sockets."""

import json
import re
import time
from contextlib import ExitStack, contextmanager

import pytest

from games.live.push.presence import BETWEEN_PAGES_SECONDS
from tests.cluster.steps import eventually
from tests.support.client import PATIENCE, Visitor


def full_room(server):
    host, *friends = (Visitor(server) for _ in range(4))
    token, code = host.open_room()
    for friend in friends:
        friend.press(f"/join/{code}/")
    return host, token, code


def stand_by(server, code):
    """Gives the visitor, and the address of their waiting page's socket."""
    eve = Visitor(server)
    page = eve.post(f"/join/{code}/", stand_by="", nickname="Evelyn")
    return eve, "/presence/socket/?topic=" + re.search(r'data-presence="(.*?)"', page)[1]


@contextmanager
def page_of(visitor, path):
    with visitor.socket(path) as socket:
        socket.recv(PATIENCE)
        yield socket


def next_change(socket):
    for _ in range(10):
        if changed := json.loads(socket.recv(PATIENCE)).get("changed"):
            return changed
    pytest.fail("Only heartbeats came")


def is_listed(host, token):
    return 'id="room-waitlist-' in host.get(f"/games/{token}/")


def test_a_waiting_page_hears_of_its_seat_and_a_forged_topic_is_ignored(server):
    host, token, code = full_room(server)
    eve, path = stand_by(server, code)
    with eve.socket(f"{path}&topic=club.other:forged") as socket, host.at(token) as line:
        assert next_change(socket) == [f"game.{token}"]
        line.send("start_for", seats=5)
        assert next_change(socket) == [f"game.{token}"]


@pytest.mark.slow
def test_waiting_outlasts_a_reload_and_a_restart_writes_nothing_and_ends_with_the_tab(start_server):
    server = start_server()
    host, token, code = full_room(server)
    eve, path = stand_by(server, code)

    def rows():
        return server.db.query("SELECT id, expires_at, * FROM games_presence ORDER BY id")

    with page_of(eve, path):
        eventually(lambda: sum(not row[1] for row in rows()) == 2)
        server.stop()
    earlier = {row[0] for row in rows()}
    server.start()
    with page_of(eve, path):
        # The first server's have run out.
        eventually(lambda: [row[0] in earlier for row in rows()] == [False, False])
        before = rows()
    time.sleep(1)
    with page_of(eve, path):
        time.sleep(BETWEEN_PAGES_SECONDS + 1)
        assert rows() == before
        assert is_listed(host, token)
    eventually(lambda: not is_listed(host, token))


@pytest.mark.slow
def test_a_connection_that_goes_silent_is_closed_and_shown_as_offline(server):
    host, token, code = full_room(server)
    eve, path = stand_by(server, code)
    with ExitStack() as stack:
        for visitor, address in ((host, f"/games/{token}/socket/"), (eve, path)):
            socket = stack.enter_context(page_of(visitor, address))
            socket.protocol.send_frame = lambda _frame: None  # not even a pong goes out
            socket.close_timeout = 0
        # Daphne's own pings take longer than `eventually` waits.
        eventually(lambda: "Offline" in eve.get(f"/games/{token}/") and not is_listed(host, token))
