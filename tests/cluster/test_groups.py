"""A club night and a game by turns, with the people on different servers."""

import json
import re
from contextlib import ExitStack

import pytest

from tests.cluster.steps import eventually, on, redis_is_heard
from tests.notifications.test_crash import subscribe
from tests.support.client import PATIENCE, ROOM_FORM, Visitor
from tests.support.people import PASSWORD

pytestmark = pytest.mark.cluster

ONE_ROUND = ROOM_FORM | {"max_rounds": "1", "passing": "none", "clocks": "none"}


def message_with(key, socket):
    for _ in range(20):
        if found := json.loads(socket.recv(PATIENCE)).get(key):
            return found
    pytest.fail(f"No {key} came")


def play_together(lines, until):
    """All read up to the same version, and then whoever has the turn answers."""
    while True:
        while len({line.state["version"] for line in lines}) > 1:
            min(lines, key=lambda line: line.state["version"]).until(bool)
        if until(lines[0].state):
            return
        for line in lines:
            line.answer()
        lines[0].until(bool)


def test_a_club_night_calls_everyone_to_the_table_and_scores_it(cluster):
    redis_is_heard(cluster)
    people = [Visitor(cluster.servers[number % 2]) for number in range(4)]
    ann, club = people[0], "/clubs/thursday/"
    ann.post("/accounts/signup/", username="Organiser", password1=PASSWORD, password2=PASSWORD)
    ann.post("/clubs/new/", name="Thursday")
    page = ann.post(f"{club}rules/", **ONE_ROUND)
    assert not ann.url.endswith("/rules/"), page
    invitation = re.search(r"/clubs/join/[\w-]+/", ann.get(club))[0]
    for each, name in zip(people[1:], ("Bob", "Cyril", "Dee"), strict=True):
        each.post(invitation, nickname=name)
    before = ann.get(f"{club}standings.csv")
    with ExitStack() as stack:
        pages = [stack.enter_context(each.socket("/presence/socket/")) for each in people]
        for each in people:
            each.post(f"{club}sit/")
        token = ann.press(f"{club}start/", after=0)
        for page in pages[1:]:
            call = message_with("call", page)
            assert (call["url"], call["go"]) == (f"/games/{token}/", True)
        lines = [stack.enter_context(each.at(token)) for each in people]
        assert sorted(line.state["seat"] for line in lines) == [0, 1, 2, 3]
        play_together(lines, lambda state: state["phase"] == "over")
    first, second = (each.get(f"{club}standings.csv") for each in people[:2])
    assert first == second != before
    assert all(name in first for name in ("Organiser", "Bob", "Cyril", "Dee"))


def test_a_move_by_turns_on_one_server_notifies_a_player_on_the_other(cluster, push_service):
    def pushes():
        messages = map(push_service.read, push_service.received[earlier:])
        return [each["title"] for each in messages if each["url"] == f"/games/{token}/"]

    redis_is_heard(cluster)
    earlier = len(push_service.received)
    first, second = cluster.servers
    ann, bob = Visitor(first), Visitor(second)
    token = ann.press("/play/turns/")
    code = re.search(r'data-room-code="(\w+)"', ann.get(f"/games/{token}/"))[1]
    bob.press(f"/join/{code}/")
    subscribe(bob, push_service)
    with ann.at(token) as anns, bob.socket("/presence/socket/?bell=1") as bobs_page:
        anns.send("start")
        while not message_with("bell", bobs_page)["unread"]:
            pass
        assert "data-your-turn" in bob.get("/")
        eventually(pushes)
        assert pushes() == ["Your turn"]
        anns.reach(phase="pass")
        with bob.at(token) as bobs:
            play_together([anns, bobs], lambda state: state["phase"] == "play")
    assert f"/games/{token}/" in on(first, bob).get("/")
