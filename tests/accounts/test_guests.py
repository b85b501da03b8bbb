from datetime import timedelta

import pytest
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.test import RequestFactory
from django.utils import timezone

from accounts.limits import RateLimit
from accounts.models import User
from accounts.services import guests
from accounts.signals import renamed
from games.services.ops import housekeeping
from tests.accounts.steps import errors, sign_up, signed_in


def first_visit(address="198.51.100.1"):
    request = RequestFactory().post("/", REMOTE_ADDR=address)
    request.session, request.user = SessionStore(), AnonymousUser()
    return request


def test_a_newcomer_becomes_a_guest_once():
    request = first_visit()
    guest = guests.player_for(request)
    assert guest.is_guest
    assert guest.name.startswith("Guest ")
    assert not guest.has_usable_password()
    assert request.session.get_expiry_age() > 365 * 24 * 3600
    assert guests.player_for(request) == guest == User.objects.get()


def test_new_guests_from_one_address_are_limited(monkeypatch):
    monkeypatch.setattr(guests, "NEW_GUESTS", RateLimit("test", 1, 60))
    earlier = first_visit()
    guest = guests.player_for(earlier)
    with pytest.raises(guests.GuestRefusedError, match="Sign in, or try again"):
        guests.player_for(first_visit())
    assert guests.player_for(earlier) == guest
    assert guests.player_for(first_visit("198.51.100.2")) != guest


@pytest.mark.parametrize("page", ["/", "/accounts/", "/accounts/signup/", "/accounts/login/"])
def test_loading_a_page_creates_no_user(client, page):
    assert client.get(page, follow=True).status_code == 200
    assert not User.objects.exists()


def test_a_guest_picks_a_name(client, guest, new_names):
    client.post("/accounts/", {"nickname": " Grandma  Jo "})
    assert signed_in(client).name == "Grandma Jo"
    assert new_names == ["Grandma Jo"]


@pytest.mark.parametrize(
    ("nickname", "cause"), [("ADA", "taken"), ("Guest 1001", "kept for"), ("<i>", "cannot contain")]
)
def test_a_refused_name_changes_nothing(client, guest, ada, nickname, cause):
    response = client.post("/accounts/", {"nickname": nickname})
    assert cause in errors(response)
    assert signed_in(client).name == response.context["user"].name == guest.name


def test_a_guest_has_no_password_to_change(client, guest):
    assert client.get("/accounts/password_change/").url == "/accounts/signup/"


def test_a_guest_cannot_be_staff(guest):
    with pytest.raises(IntegrityError):
        User.objects.update(is_staff=True)


@pytest.mark.parametrize(
    "name",
    [
        "Deleted player",
        "DELETED_PLAYER.",
        "deletedplayer",
        "Déleted pIayer",
        "D\u0435l3ted pl\u0430yer",
    ],
)
def test_nobody_takes_the_name_of_a_deleted_account(client, guest, name):
    assert "kept for deleted" in errors(client.post("/accounts/", {"nickname": name}))
    assert "kept for deleted" in errors(sign_up(client, name))


def test_a_name_that_another_app_refuses_is_shown_on_the_form(client, guest):
    def refuse(**_):
        raise ValidationError("Someone at your table has that name.")

    renamed.connect(refuse)
    try:
        pages = client.post("/accounts/", {"nickname": "Zed"}), sign_up(client, "Zed")
    finally:
        renamed.disconnect(refuse)
    for page in pages:
        assert errors(page) == "Someone at your table has that name."
        assert page.context["user"].name == User.objects.get().name == guest.name


def test_a_visit_renews_a_guests_cookie_once_a_day(client, guest, settings):
    long_ago = timezone.now() - timedelta(days=401)
    User.objects.update(nickname="Di", date_joined=long_ago, last_login=long_ago)
    Session.objects.update(expire_date=timezone.now() + timedelta(days=2))
    assert housekeeping.empty_guests().exists()

    assert client.get("/").cookies["sessionid"]["max-age"] == settings.SESSION_COOKIE_AGE
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=399)
    assert not housekeeping.empty_guests().exists()
    assert "sessionid" not in client.get("/").cookies
