"""A server that is killed between a move and its notification."""

import json
import signal
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from tests.cluster.steps import eventually
from tests.support.client import PATIENCE, Visitor
from tests.support.push import PushService
from tests.support.server import HEARTS, Server

# `hearts`, killing itself as soon as a transaction that queued a push has committed.
DIES_AFTER_THE_COMMIT = """
import os, runpy, signal, sys
from django.dispatch import Signal

def send_robust(self, *args, send=Signal.send_robust, **kwargs):
    from games.models import Delivery
    from games.services.notifications.posting import queued
    if self is queued and Delivery.objects.filter(way="push").exists():
        os.kill(os.getpid(), signal.SIGKILL)
    return send(self, *args, **kwargs)

Signal.send_robust = send_robust
runpy.run_module("hearts_site", run_name="__main__")
"""


def subscribe(visitor, service):
    headers = {"Content-Type": "application/json", "X-CSRFToken": visitor.cookie("csrftoken")}
    visitor.get("/notifications/devices/", json.dumps(service.subscription()).encode(), headers)
    assert visitor.status == 201


@pytest.mark.slow
def test_the_next_start_pushes_the_turn_once(tmp_path):
    dying = [sys.executable, "-c", DIES_AFTER_THE_COMMIT]
    with (
        PushService() as service,
        Server(tmp_path, {"HEARTS_PUSH_ORIGINS": service.origin}, program=dying) as server,
    ):
        ann, bob = Visitor(server), Visitor(server)
        token = ann.press("/play/turns/")
        ((code,),) = server.db.query("SELECT code FROM games_game")
        bob.press(f"/join/{code}/")
        with ann.at(token) as line:
            line.send("start")
            line.reach(phase="pass")
            with bob.at(token) as bobs:
                bobs.play_until(lambda state: not state["ownTurn"])
            subscribe(bob, service)
            with pytest.raises(ConnectionClosed):
                line.play_until()
        assert server.process.wait(PATIENCE) == -signal.SIGKILL
        assert not service.received

        server.program = HEARTS
        server.start()
        eventually(
            lambda: not server.db.query("SELECT 1 FROM games_delivery WHERE due_at IS NOT NULL")
        )
        (message,) = map(service.read, service.received)
        assert (message["title"], message["url"]) == ("Your turn", f"/games/{token}/")
        assert code not in str(message)
        with bob.at(token) as bobs:
            assert (bobs.state["phase"], bobs.state["ownTurn"]) == ("play", True)
