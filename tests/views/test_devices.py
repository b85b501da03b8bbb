"""Use another device: a single-use link that brings a guest's whole identity."""

import logging
import re

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import DeviceLink, User
from accounts.services import moderation
from accounts.services.deletion import delete_account
from games.services.clubs import members
from games.services.core.reading import read_table
from games.services.modes import claims, rooms
from games.services.play import attendance
from games.views.devices import NEW_LINKS
from hearts_site.backends.logs import RedactingFormatter
from tests.accounts.steps import sign_up, signed_in
from tests.clubs.steps import Group
from tests.support.people import client_of, guest, person
from tests.support.tables import room, solo_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def dee():
    return guest("Dee")


@pytest.fixture
def phone(dee):
    return client_of(dee)


def link_from(browser, **fields):
    page = browser.post("/accounts/device/", fields).content.decode()
    found = re.search(r'data-device-link="http://[^/]+([^"]+)"', page)
    return found and found[1]


def test_the_link_brings_seats_and_clubs_and_works_once(client, phone, dee):
    token, club = room(dee), Group(2).club
    members.join(club=club, player=dee)
    link = link_from(phone, next=f"/games/{token}/")
    for looker in (client, phone):  # a preview, or the first browser, does not use it up
        assert looker.get(link).status_code == 200
    assert "on your other device" in phone.post(link).content.decode()
    assert signed_in(client) is None
    assert client.post(link).url == f"/games/{token}/"
    assert signed_in(client) == signed_in(phone) == dee
    assert client.get(f"/games/{token}/").context["seat"].index == 0
    assert client.get(club.get_absolute_url()).status_code == 200
    assert (late := Client()).post(link).status_code == 410
    assert signed_in(late) is None


@pytest.mark.parametrize("end", ["expired", "replaced", "signed up", "suspended", "deleted"])
def test_a_link_stops_working(client, phone, dee, end):
    link = link_from(phone)
    {
        "expired": lambda: DeviceLink.objects.update(expires_at=timezone.now()),
        "replaced": lambda: link_from(phone),
        "signed up": lambda: sign_up(phone, "Dee"),
        "suspended": lambda: moderation.suspend(user=dee, reason="Spam"),
        "deleted": lambda: delete_account(user=dee),
    }[end]()
    assert client.post(link).status_code == 410
    assert signed_in(client) is None


def test_the_secret_is_neither_stored_nor_logged(phone):
    link = link_from(phone)
    secret = link.split("/")[-2]
    record = logging.makeLogRecord({"msg": f"Forbidden (CSRF cookie not set.): {link}"})
    assert secret not in RedactingFormatter().format(record)
    assert secret not in str(DeviceLink.objects.values().get())


def test_a_guest_in_the_new_browser_is_warned_and_keeps_their_games(phone, dee):
    other = guest("Laptop")
    shared, own, laptop = room(dee), solo_game(other), client_of(other)
    rooms.join_room(token=shared, player=other)
    link = link_from(phone)
    assert "only if you made this link yourself" in laptop.get(link).content.decode()
    laptop.post(link)
    assert signed_in(laptop) == dee
    assert not User.objects.filter(pk=other.pk).exists()
    assert read_table(own).seat_of(dee.pk)
    assert [(seat.index, seat.player) for seat in read_table(shared).people] == [(0, dee)]


def test_an_account_in_the_new_browser_is_signed_out_and_loses_nothing(phone, dee):
    ann = person("Ann")
    own, laptop, link = solo_game(ann), client_of(ann), link_from(phone)
    assert "out of this browser" in laptop.get(link).content.decode()
    laptop.post(link)
    assert signed_in(laptop) == dee
    assert read_table(own).seat_of(ann.pk)
    assert link_from(client_of(ann)) is None


@pytest.mark.parametrize(
    "wanted", ["//example.org/", "https://example.org/", "/\0", "/" + "a" * 200]
)
def test_it_leads_only_to_a_page_of_this_site(client, phone, wanted):
    assert client.post(link_from(phone, next=wanted)).url == "/"


def test_one_guest_gets_a_limited_number(phone):
    assert all(link_from(phone) for _ in range(NEW_LINKS.count))
    assert link_from(phone) is None
    assert DeviceLink.objects.count() == 1


def test_a_browser_that_was_let_in_keeps_the_seat_on_using_the_link(phone, dee):
    ann, other = person("Ann"), guest()
    token = room(ann, dee)
    attendance.set_online(token=token, player_id=dee.pk, online=False)
    claims.claim_seat(token=token, player=other, seat_index=1)
    claims.answer_claim(token=token, player_id=ann.pk, person_id=other.pk, let_in=True)
    client_of(other).post(link_from(phone))
    assert [(seat.player, seat.name) for seat in read_table(token).people] == [
        (ann, "Ann"),
        (dee, "Dee"),
    ]
