"""Starting pads, and what becomes of them."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.services.deletion import delete_account
from accounts.services.guests import BACKEND
from games.models.pad import Pad
from games.services import pad as pads
from games.services.ops import housekeeping
from tests.pad.steps import NAMES, Phone, new_pad_fields
from tests.support.text import text_of

pytestmark = pytest.mark.django_db


def test_the_names_given_set_the_size_of_the_table(client):
    pad = Phone.start(client, (" Ann  Lee ", "", "<b>Bo", "", "100%")).pad
    assert (pad.names, pad.rules.seats) == (["Ann Lee", "<b>Bo", "100%"], 3)
    phone = Phone(client, f"/pad/{pad.key}/")
    assert "<b>Bo" not in phone.add((1, 2, 10), 1).text
    assert "a whole number of hearts" in text_of(phone.add((1, 2, 99), 1))
    assert Phone.start(client, NAMES).pad.rules.seats == 5


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        (new_pad_fields(NAMES[:2]), "Name three to six players."),
        (new_pad_fields(("Ann", "Bo", "ann")), "Two players are called ann."),
        (new_pad_fields(NAMES[:3], first_pass="across"), "nobody sits across"),
    ],
)
def test_a_refused_start_keeps_the_names(client, fields, why):
    page = client.post("/pad/", fields)
    assert why in text_of(page)
    assert 'value="Bo"' in page.text
    assert not Pad.objects.exists()


def test_a_start_sent_twice_makes_one_pad(client):
    client.get("/pad/")
    places = {client.post("/pad/", new_pad_fields(press="a"))["Location"] for _ in range(2)}
    assert places == {f"/pad/{Pad.objects.get().key}/"}


def test_past_the_limit_a_start_is_refused_until_one_is_deleted(client, monkeypatch):
    monkeypatch.setattr(pads, "MOST_PADS", 2)
    phone, _ = Phone.start(client), Phone.start(client)
    assert "You have 2 score pads" in text_of(client.post("/pad/", new_pad_fields()))
    assert Client().post(phone.path + "delete/").status_code == 403
    for _ in range(2):
        assert client.post(phone.path + "delete/")["Location"] == "/pad/"
    Phone.start(client)
    assert Pad.objects.count() == 2


def test_names_can_be_changed(client):
    phone = Phone.start(client, NAMES[:3])
    client.post(phone.path + "names/", new_pad_fields(("Anne", "Bo", "Cy")))
    assert "Cy passes to Anne" in phone.read()


def test_a_guests_pads_are_listed_follow_them_and_go_with_the_account(client):
    phone, kept = Phone.start(client), Phone.start(Client())
    phone.add((1, 2, 3, 7), 0)
    account = User.objects.create_user("Ann", password="queen-of-spades-13")
    client.post("/accounts/login/", {"username": "Ann", "password": "queen-of-spades-13"})
    assert phone.pad.owner == account
    listed = client.get("/pad/").text
    assert phone.path in listed
    assert kept.path not in listed
    (exported,) = client.get("/pad/pads.json").json()["pads"]
    assert (exported["names"], exported["totals"]) == ([*NAMES[:4]], [14, 2, 3, 7])
    delete_account(user=account)
    assert [*Pad.objects.all()] == [kept.pad]


def test_old_and_blank_pads_are_cleared_away(client):
    phones = {(days, used): Phone.start(client) for days in (6, 8, 401) for used in (False, True)}
    for (days, used), phone in phones.items():
        if used:
            phone.add((1, 2, 3, 7), 0)
        Pad.objects.filter(pk=phone.pad.pk).update(changed_at=timezone.now() - timedelta(days))
    for chore in housekeeping.CLEANUPS:
        housekeeping.clear(chore, housekeeping.next_batch(chore))
    kept = [(6, False), (6, True), (8, True)]
    assert {*Pad.objects.all()} == {phones[each].pad for each in kept}


def test_staff_can_read_and_delete_a_pad_but_are_not_given_its_key(client):
    pad = Phone.start(Client()).pad
    client.force_login(User.objects.create_superuser("Root"), BACKEND)
    for path in (f"?q=http://x{pad.get_absolute_url()}", f"{pad.pk}/change/"):
        page = client.get(f"/admin/games/pad/{path}")
        assert "Ann, Bo, Cy" in page.text
        assert pad.key not in page.text
    client.post(f"/admin/games/pad/{pad.pk}/delete/", {"post": "yes"})
    assert not Pad.objects.exists()
