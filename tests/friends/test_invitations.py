"""Invitations to a table: sending, joining, withdrawal, limits, and playing again."""

import pytest

from accounts.models import EmailState, User
from games.models import Game, TableInvitation
from games.services.core import presence
from games.services.core.reading import read_table
from games.services.friends import invitations_for
from games.services.modes import rooms
from games.services.play.seating import leave_table
from tests.friends.steps import befriend, kinds_told, page, post, press
from tests.history.games import ONE_ROUND, online_game, play
from tests.support.notifications import deliver
from tests.support.people import client_of, person
from tests.support.tables import room
from tests.support.text import text_of


@pytest.fixture(autouse=True)
def _friends(transactional_db, ann, bob, cy):
    """Real commits, since they close invitations."""
    befriend(ann, bob, cy)


def invite(player, friend, **fields):
    return post(player, "/friends/invite/", player=friend.pk, **fields)


def cards(player):
    return [call.url for call in presence.pending_calls([player.pk])[player.pk]]


def seated(game):
    return [seat.player for seat in read_table(game.token).people]


def test_invite_opens_one_room_and_join_takes_a_seat(ann, bob, cy):
    assert invite(ann, bob) == invite(ann, bob) == invite(ann, cy) == ""
    game, notification = Game.objects.get(), bob.notifications.get()
    assert (notification.kind, cards(bob)) == ("invitation", [notification.url])
    assert game.code not in notification.url + client_of(bob).get(notification.url).text
    assert client_of(cy).post(notification.url).status_code == 404
    assert seated(game) == [ann]

    joined = client_of(bob).post(notification.url, follow=True)
    assert joined.request["PATH_INFO"] == game.get_absolute_url()
    assert seated(game) == [ann, bob]
    assert invitations_for(bob) == cards(bob) == kinds_told(bob) == []


def test_an_invitation_by_turns_has_a_room_of_its_own(ann, bob, cy):
    invite(ann, bob)
    invite(ann, cy, by_turns="")
    assert [each.game.move_hours for each in TableInvitation.objects.order_by("pk")] == [None, 24]
    assert "Ann invites you to a game by turns." in page(cy, "/notifications/")


def test_a_stranger_cannot_be_invited_and_no_room_is_left_behind(bob, cy):
    assert "only your friends" in invite(bob, cy)
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("event", "told"),
    [
        ("start", "This game has started"),
        ("leave", "no longer open"),
        ("block", "no longer open"),
        ("blocked", "no longer open"),
        ("remove", "no longer open"),
    ],
)
def test_an_invitation_is_withdrawn_and_then_explains_itself(ann, bob, event, told):
    invite(ann, bob)
    game, [url] = Game.objects.get(), cards(bob)
    if event in ("start", "leave"):
        (rooms.start_now if event == "start" else leave_table)(token=game.token, player_id=ann.pk)
    elif event == "blocked":
        press(ann, "block", bob)
    else:
        press(bob, event, ann)
    assert invitations_for(bob) == cards(bob) == kinds_told(bob) == []
    assert told in text_of(client_of(bob).post(url))
    assert bob not in seated(game)


def test_a_declined_invitation_is_shown_to_the_room_and_not_repeated(ann, bob):
    invite(ann, bob)
    post(bob, cards(bob)[0], decline="")
    assert "Bob Cannot come" in page(ann, f"/games/{Game.objects.get().token}/friends/")
    assert "already said no" in invite(ann, bob)
    assert kinds_told(bob) == []


def test_new_rooms_cannot_flood_a_friend(ann, bob):
    for _ in range(5):
        assert invite(ann, bob) == ""
        leave_table(token=Game.objects.open().get().token, player_id=ann.pk)
    assert "5 times an hour" in invite(ann, bob)


def test_the_invited_are_told_once_that_one_seat_is_free(ann, bob, cy):
    token, dee = room(ann, cy, start=False), person()
    client_of(ann).post(f"/games/{token}/friends/", {"do": "invite", "player": bob.pk})
    assert kinds_told(bob) == ["invitation"]
    rooms.join_room(token=token, player=dee)
    assert kinds_told(bob) == ["one_more"]
    leave_table(token=token, player_id=dee.pk)
    rooms.join_room(token=token, player=dee)
    assert kinds_told(bob) == []
    assert len(invitations_for(bob)) == 1


@pytest.mark.parametrize("is_sent_first", [False, True])
def test_an_invitation_is_mailed_once_though_the_call_for_one_more_replaces_it(
    ann, bob, cy, settings, mailoutbox, is_sent_first
):
    settings.HEARTS_ORIGIN = "https://hearts.example"
    User.objects.filter(pk=bob.pk).update(email="bob@example.org", email_state=EmailState.CONFIRMED)
    token = room(ann, cy, start=False)
    client_of(ann).post(f"/games/{token}/friends/", {"do": "invite", "player": bob.pk})
    if is_sent_first:
        deliver()
    rooms.join_room(token=token, player=person())
    deliver()
    assert [each.to for each in mailoutbox] == [["bob@example.org"]]


def test_joining_a_room_that_has_filled_asks_for_another_seat(ann, bob):
    invite(ann, bob)
    token = Game.objects.get().token
    for _ in range(3):
        rooms.join_room(token=token, player=person())
    assert client_of(bob).post(cards(bob)[0], follow=True).status_code == 200
    assert read_table(token).waitlist == (bob,)


def test_playing_again_invites_the_same_people_to_the_same_rules(ann, bob, cy):
    old = play(Game.objects.get(token=room(bob, ann, cy, rules=ONE_ROUND)))
    assert "Play again with the same people" in page(bob, "/history/")
    assert "Nobody" in post(person(), f"/games/{old.token}/again/")

    assert post(bob, f"/games/{old.token}/again/") == ""
    new = Game.objects.open().get()
    assert new.rules == ONE_ROUND
    assert [each.game for each in invitations_for(ann) + invitations_for(cy)] == [new, new]
    post(cy, f"/games/{old.token}/again/")
    assert seated(new) == [bob, cy]


def test_playing_an_online_game_again_is_private_and_leaves_out_the_blocked(ann, bob, cy):
    old = play(online_game(bob, ann, cy))
    press(ann, "block", bob)
    assert post(bob, f"/games/{old.token}/again/") == ""
    assert Game.objects.open().get().policy.by_code
    assert (kinds_told(ann), kinds_told(cy)) == ([], ["invitation"])
