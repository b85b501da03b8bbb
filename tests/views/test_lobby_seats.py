"""The lobby's Take a seat button seats a person at the table that it belongs to, or nowhere."""

import re

import pytest

from games.models import Block
from games.services.modes import matchmaking, rooms
from tests.support.people import person
from tests.support.tables import room

pytestmark = pytest.mark.django_db


@pytest.fixture
def tables():
    """Two tables wait in one queue, because one player has blocked the other."""
    ann, bob = person("Ann"), person("Bob")
    Block.objects.create(player=ann, blocked=bob)
    return [matchmaking.find_table(player=each) for each in (ann, bob)]


@pytest.fixture
def viewer(client):
    client.force_login(viewer := person("Cat"))
    return viewer


def button_of(client, game):
    page = client.get("/lobby/").content.decode()
    return dict(re.findall(rf'id="sit-{game.token}"[^>]* name="(\w+)" value="(\w+)"', page))


def test_each_button_leads_to_its_own_table(client, tables, viewer):
    for game in (tables[1], tables[0], tables[0]):
        assert client.post("/play/online/", button_of(client, game)).url == game.get_absolute_url()
        assert [seat.game for seat in viewer.seats.all()] == [game]


@pytest.mark.parametrize("why", ["started", "blocked", "private", "no such table"])
def test_a_table_without_a_seat_says_so_and_the_old_place_is_kept(client, tables, viewer, why):
    matchmaking.find_table(player=viewer)
    fields, bob = button_of(client, tables[1]), tables[1].seats.first().player
    if why == "started":
        rooms.start_now(token=tables[1].token, player_id=bob.pk)
    elif why == "blocked":
        Block.objects.create(player=bob, blocked=viewer)
    else:
        fields["table"] = room(person(), start=False) if why == "private" else "\0"
    answer = client.post("/play/online/", fields, follow=True)
    assert answer.request["PATH_INFO"] == "/lobby/"
    assert "That table has no seat for you" in answer.content.decode()
    assert [seat.game for seat in viewer.seats.all()] == [tables[0]]
