"""Notifications over two processes."""

import json

import pytest

from tests.cluster.steps import eventually, on, redis_is_heard
from tests.notifications.test_crash import subscribe
from tests.support.client import PATIENCE, Visitor

COUNT = 60  # Sending these takes longer than the pause between a process's polls.
TELL_THE_HOST = """
from django.db import transaction
from games.models import Game
from games.rules.messages.message import Message
from games.services.notifications import notify
host = Game.objects.get(token={token!r}).host_id
with transaction.atomic():
    for n in range({count}):
        message = Message("your_move", number=n)
        notify(player_ids=[host], kind="your_turn", key=f"k{{n}}", message=message, url=f"/{{n}}/")
"""


@pytest.mark.cluster
def test_two_processes_send_each_push_once_and_both_update_the_bell(cluster, push_service):
    redis_is_heard(cluster)
    ann = Visitor(cluster)
    token = ann.press("/play/")
    subscribe(ann, push_service)
    earlier = len(push_service.received)
    first, second = (on(each, ann).socket("/presence/socket/?bell=1") for each in cluster.servers)
    with first, second:
        cluster.run("shell", "--no-imports", "-c", TELL_THE_HOST.format(token=token, count=COUNT))
        for socket in (first, second):
            while not json.loads(socket.recv(PATIENCE)).get("bell", {}).get("unread"):
                pass
    eventually(lambda: len(push_service.received) >= earlier + COUNT)
    urls = [push_service.read(each)["url"] for each in push_service.received[earlier:]]
    assert sorted(urls) == sorted(f"/{n}/" for n in range(COUNT))
