"""Closing sign-up and guest play."""

import pytest
from django.test import Client

from accounts.models import User
from games.models import Game
from games.services.core.errors import RefusedError
from games.services.moderation import administration
from games.services.modes import rematch
from tests.accounts.steps import sign_in, sign_up, signed_in
from tests.admin.steps import PLAYERS, game, moderator
from tests.support.people import PASSWORD, client_of
from tests.support.tables import move, room, solo_game

SWITCHES = "/admin/accounts/admission/1/change/"


def test_closed_sign_up_says_whom_to_ask_and_leaves_guests_alone(staff):
    staff.post(SWITCHES, {"guests_welcome": "on", "note": "Ask <Pat>"})
    visitor = Client()
    for page in ("/accounts/signup/", "/accounts/login/"):
        assert "Ask &lt;Pat&gt;" in visitor.get(page).text
    assert sign_up(visitor, "Eve").status_code == 403
    assert not User.objects.named("Eve").exists()
    assert visitor.post("/play/").url.startswith("/games/")

    staff.post(SWITCHES, {"guests_welcome": "on", "sign_up_open": "on"})
    assert signed_in(sign_up(visitor, "Eve").client).name == "Eve"


def test_the_log_says_which_way_a_switch_went(staff):
    others = {"guests_welcome": "on", "sign_up_open": "on"}
    staff.post(SWITCHES, {**others, "private": "on"})
    log = staff.get("/admin/admin/logentry/").text
    assert "Turned on “The site is private”." in log
    assert "Turned off" not in log
    staff.post(SWITCHES, {**others, "note": "Ask Pat"})
    log = staff.get("/admin/admin/logentry/").text
    assert "Turned off “The site is private”. Changed “Note for visitors”." in log


def test_closed_guest_play_leads_to_signing_in(staff, ann):
    invitation = f"/join/{game(room(ann, start=False)).code}/"
    staff.post(SWITCHES, {"sign_up_open": "on"})
    for button in ("/play/", "/play/online/", "/play/friend/", invitation):
        page = Client().post(button, follow=True)
        assert "Only members can play" in page.text
    assert page.context["next"] == invitation
    assert not User.objects.filter(is_guest=True).exists()
    assert Game.objects.count() == 1


def test_a_guest_finishes_their_game_and_starts_no_other(staff):
    guest = User.objects.create_guest()
    token = solo_game(guest)
    staff.post(SWITCHES, {})
    move(token, guest)
    administration.end(token=token)
    with pytest.raises(RefusedError, match="Only members"):
        rematch.play_again(token=token, player_id=guest.pk)
    assert client_of(guest).post("/play/").url.startswith("/accounts/login/")


def test_an_administrator_adds_the_members_of_a_closed_club(staff):
    staff.post(SWITCHES, {})
    member = {"username": "Émile", "password1": PASSWORD, "password2": PASSWORD}
    moderator("add_user", "change_user").post(f"{PLAYERS}add/", member)
    assert "taken" in staff.post(f"{PLAYERS}add/", member | {"username": "ÉMILE"}).text
    assert sign_in(Client(), "émile").client.post("/play/").url.startswith("/games/")


def test_the_switches_need_their_permission(db):
    assert moderator("view_admission").post(SWITCHES, {}).status_code == 403
    assert sign_up(Client(), "Eve").status_code == 302
