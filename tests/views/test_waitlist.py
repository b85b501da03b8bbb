"""A room that is full, but has yet to start: its invitation, and its host's choices."""

import pytest
from django.test import Client

from accounts.services.guests import BACKEND
from games.models import Game
from games.services.modes import rooms
from tests.support.client import ROOM_FORM
from tests.support.pages import TablePage
from tests.support.people import person
from tests.support.tables import room

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    return Game.objects.get(token=room(person("Ann"), person(), person(), person(), start=False))


def shown(client, game, **fields):
    send = client.post if fields else client.get
    return send(f"/join/{game.code}/", fields, follow=True).content.decode()


def has_news(client, game):
    return "HX-Refresh" in client.get(
        f"/join/{game.code}/?waitlist", headers={"HX-Request": "true"}
    )


def test_a_fifth_person_waits_and_is_led_to_their_seat(client, game):
    assert 'name="stand_by"' in shown(client, game)
    assert "Waiting for a seat" in shown(client, game, stand_by="", nickname="Eve")
    sixth = Client()
    assert "Waiting for a seat" in shown(sixth, game, stand_by="", nickname="Fay")
    assert 'name="stand_by"' not in shown(Client(), game)
    shown(sixth, game, stand_down="")
    assert not has_news(client, game)
    rooms.start_for(token=game.token, player_id=game.host_id, seats=5)
    assert has_news(client, game)
    assert client.get(f"/join/{game.code}/").url == game.get_absolute_url()
    assert game.seats.get(index=4).name == "Eve"


def test_they_can_stop_waiting_and_a_second_press_does_not_start_it_again(client, game):
    shown(client, game, stand_by="", nickname="Eve")
    for _ in range(2):
        assert "This room is full" in shown(client, game, stand_down="")
        assert not game.waitlist_entries.exists()


def test_they_are_told_when_the_game_starts_without_them(client, game):
    shown(client, game, stand_by="", nickname="Eve")
    rooms.start_now(token=game.token, player_id=game.host_id)
    assert has_news(client, game)
    page = shown(client, game)
    assert all(words in page for words in ("You were not given a seat", "Watch the game"))


def test_the_host_alone_is_offered_the_larger_table(client, game):
    assert TablePage(game.token, game.host).offers("start_for") == []
    shown(client, game, stand_by="", nickname="Eve")
    host, friend = (TablePage(game.token, seat.player) for seat in game.seats.all()[:2])
    assert "Make room for Eve" in host.text("room")
    assert [offer["seats"] for offer in host.offers("start_for")] == [5]
    assert ("Eve" in friend.text("room"), friend.offers("start_for")) == (True, [])


def test_the_form_says_why_three_seats_are_too_few_and_keeps_what_was_chosen(client, game):
    client.force_login(game.host, BACKEND)
    answer = client.post(f"/games/{game.token}/settings/", ROOM_FORM | {"seats": 3})
    assert "There are 4 people in this room" in answer.content.decode()
    assert (answer.context["form"]["seats"].value(), game.seats.count()) == ("3", 4)
