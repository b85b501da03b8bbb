"""Muting, suspending, adding and deleting players."""

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts.models import User
from games.models import EndReason, Status
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.play import chat
from tests.accounts.steps import sign_in, sign_up, signed_in
from tests.admin.steps import PLAYERS, act, game, listed, moderator, page_of
from tests.support.people import PASSWORD, client_of
from tests.support.tables import play_until, room, solo_game


def test_a_muted_player_is_told_and_says_nothing(staff, ann, bob):
    token = room(ann, bob)
    act(staff, PLAYERS, "mute", bob)
    assert listed(staff, PLAYERS, standing="muted") == [bob]
    with pytest.raises(RefusedError, match="has muted you"):
        chat.say(token=token, player_id=bob.pk, text="Hello!")
    act(staff, PLAYERS, "unmute", bob)
    chat.say(token=token, player_id=bob.pk, text="Sorry!")
    assert [line.text for line in read_table(token).chat] == ["Sorry!"]


def test_signing_in_does_not_shake_off_a_mute(staff):
    guest, account = User.objects.create_guest(), User.objects.create_user("Eve", "", PASSWORD)
    act(staff, PLAYERS, "mute", guest)
    sign_in(client_of(guest), "Eve")
    assert listed(staff, PLAYERS, standing="muted") == [account]


def test_a_suspension_hands_over_seats_and_says_why(staff, ann):
    eve = User.objects.create_user("Eve", "", PASSWORD)
    shared, alone, browser = room(ann, eve), solo_game(eve), client_of(eve)
    assert "required" in act(staff, PLAYERS, "suspend", eve, reason="").text
    act(staff, PLAYERS, "suspend", eve, reason="100% <rude>")
    assert [seat.player for seat in read_table(shared).people] == [ann]
    assert eve.participations.get(game__token=shared).ending == EndReason.REMOVED
    assert game(alone).status == Status.PLAYING
    assert LogEntry.objects.get().change_message == "Suspended: 100% <rude>"

    why = "The reason given: 100% &lt;rude&gt;"
    assert why in browser.post("/play/", follow=True).text
    assert why in sign_up(browser, "Eve2").client.get("/").text
    assert signed_in(browser) is None
    assert why in sign_in(Client(), "eve").text
    assert "suspended" not in sign_in(Client(), "eve", "a wrong password").text

    act(staff, PLAYERS, "reinstate", eve)
    assert signed_in(sign_in(Client(), "eve").client) == eve


@pytest.mark.parametrize(
    ("action", "needs", "other"),
    [("mute", "mute_user", "suspend_user"), ("suspend", "suspend_user", "mute_user")],
)
def test_each_action_needs_its_own_permission(ann, action, needs, other):
    act(moderator("view_user", "change_user", other), PLAYERS, action, ann, reason="Rude")
    assert not LogEntry.objects.exists()
    act(moderator("view_user", needs), PLAYERS, action, ann, reason="Rude")
    assert LogEntry.objects.count() == 1


def test_a_moderator_has_no_power_over_staff_and_grants_none(staff, root, ann):
    client = moderator("change_user", "delete_user", "suspend_user")
    assert "Only a superuser" in act(client, PLAYERS, "suspend", root, reason="Coup").text
    assert "to yourself" in act(staff, PLAYERS, "suspend", root, reason="Oops").text
    for part in ("change", "password", "delete"):
        assert client.post(f"{PLAYERS}{root.pk}/{part}/", {"post": "yes"}).status_code == 403
    client.post(f"{PLAYERS}{ann.pk}/change/", {"username": "Anne", "is_superuser": "on"})
    assert User.objects.get(is_superuser=True, is_active=True) == root
    assert User.objects.named("anne").exists()


def test_deleting_a_player_leaves_their_games_whole(staff, ann, bob):
    token = room(ann, bob)
    confirmation = f"{PLAYERS}{bob.pk}/delete/"
    assert "stay whole for the others" in staff.get(confirmation).text
    staff.post(confirmation, {"post": "yes"}, follow=True)
    assert not User.objects.matching("bob").exists()
    assert "Bob" not in staff.get(page_of(token)).text
    assert play_until(token, lambda table: table.results).game.is_open
    assert "has been deleted" in act(staff, PLAYERS, "reinstate", bob).text


def test_players_are_found_by_address_too(staff):
    eve = User.objects.create_user("Eve", "someone@example.org")
    assert listed(staff, PLAYERS, q="SOMEONE@") == [eve]


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_suspended_player_reads_nothing_and_can_sign_out(staff, ann, bob, is_guest):
    eve = User.objects.create_guest() if is_guest else bob
    table, browser = f"/games/{room(ann, eve)}/", client_of(eve)
    act(staff, PLAYERS, "suspend", eve, reason="Rude")
    page = browser.get(table)
    assert (page.status_code, "Ann" in page.text) == (403, False)
    assert 'action="/accounts/logout/"' in page.text
    assert ("lose them for good" in page.text) == is_guest
    assert browser.post("/accounts/logout/", follow=True).status_code == 200


@pytest.mark.parametrize("signs_up", [False, True])
def test_an_inherited_mute_says_whose_it_was(staff, signs_up):
    guest = User.objects.create_guest()
    User.objects.filter(pk=guest.pk).update(nickname="Loud")
    act(staff, PLAYERS, "mute", guest)
    browser = client_of(guest)
    if signs_up:
        sign_up(browser, "Eve")
    else:
        User.objects.create_user("Eve", "", PASSWORD)
        sign_in(browser, "Eve")
    eve = signed_in(browser)
    assert "as the guest “Loud”" in staff.get(f"{PLAYERS}{eve.pk}/change/").text
    assert "Muted." in staff.get(f"{PLAYERS}{eve.pk}/history/").text
    assert "muted the guest “Loud”" in browser.get("/accounts/").text
    act(staff, PLAYERS, "unmute", eve)
    assert "Loud" not in staff.get(f"{PLAYERS}{eve.pk}/change/").text
