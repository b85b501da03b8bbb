"""A guest signs in to an account that has some of the same games."""

import json

import pytest

from accounts.models import User
from games import rules
from games.models import Game, Kind
from games.services.archive import uploads
from games.services.core.reading import game_record
from games.services.modes import practice
from tests.history.games import play, solo_game
from tests.support.people import PASSWORD
from tests.support.text import download

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def guest(client):
    player = User.objects.create_guest()
    client.force_login(player)
    return player


def played(player):
    return game_record(play(solo_game(player, rules.Rules(max_rounds=2))))


def keep(owner, record):
    return uploads.store_record(owner=owner, record=rules.read_record(record)).game


def sign_in(client, **more):
    fields = {"username": "Bob", "password": PASSWORD, **more}
    return client.post("/accounts/login/", fields, follow=True)


def listed(client):
    return list(client.get("/history/data/").context["page_obj"])


def test_an_upload_that_both_have_is_listed_once_and_both_links_work(client, guest, bob, cy):
    record, other = played(cy), played(cy)
    first, again, new = keep(bob, record), keep(guest, record), keep(guest, other)
    review = f"/games/{again.token}/review/"
    arrived = sign_in(client, next=review)
    assert (arrived.status_code, arrived.request["PATH_INFO"]) == (200, review)
    assert listed(client) == [new, first]
    records = download(client, "/history/games.jsonl").splitlines()
    assert list(map(json.loads, records)) == [other, record]

    client.post(f"/games/{first.token}/delete/")
    assert list(Game.objects.filter(kind=Kind.IMPORTED)) == [new]


def test_an_upload_of_a_game_that_the_other_played_is_not_listed(client, guest, bob):
    keep(guest, played(bob))
    keep(bob, played(guest))
    sign_in(client)
    assert listed(client) == []
    assert len(download(client, "/history/games.jsonl").splitlines()) == 2


@pytest.mark.parametrize("guests_is_longer", [True, False])
def test_the_longer_of_two_copies_stays_listed(client, guest, bob, cy, guests_is_longer):
    record = played(cy)
    one, other = (guest, bob) if guests_is_longer else (bob, guest)
    longer = keep(one, record)
    keep(other, record | {"rounds": record["rounds"][:1]})
    sign_in(client)
    assert listed(client) == [longer]


def test_the_same_deal_played_otherwise_or_practised_is_no_duplicate(client, guest, bob, cy):
    source = play(solo_game(cy))
    record = game_record(source)
    play(solo_game(bob, deals={1: rules.read_record(record).rounds[0].dealt}), level="medium")
    last = len(record["rounds"][0]["plays"].split()) - 1
    play(practice.start_practice(player=bob, source=source, number=1, seat=0, at=last))
    own = keep(guest, record)
    sign_in(client)
    assert listed(client) == [own]
