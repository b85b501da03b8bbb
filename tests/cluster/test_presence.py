"""Presence over two processes."""

import time

import pytest

from tests.cluster.steps import on, redis_is_heard
from tests.presence.test_sockets import full_room, is_listed, next_change, page_of, stand_by
from tests.support.client import PATIENCE


@pytest.mark.cluster
def test_presence_is_shared_and_ends_with_a_killed_process(cluster):
    redis_is_heard(cluster)
    first, second = cluster.servers
    host, token, code = full_room(first)
    eve, path = stand_by(first, code)
    with page_of(on(second, eve), path) as socket, host.at(token) as line:
        line.send("say", text="hello")
        assert next_change(socket) == [f"game.{token}"]
        time.sleep(12)  # longer than a page may take to load
        assert is_listed(host, token)
        second.kill()
        deadline = time.monotonic() + 2 * PATIENCE
        while is_listed(host, token):
            assert time.monotonic() < deadline
            time.sleep(0.5)
