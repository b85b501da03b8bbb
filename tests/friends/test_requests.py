"""Becoming friends and parting: requests, links, limits, blocks, guests and deletion."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.services.deletion import delete_account
from games.models import FriendLink, FriendRequest, Friendship
from games.services.clubs import members
from games.services.friends import friends_of, friendships, requests_for
from games.services.play import chat
from tests.friends.steps import befriend, kinds_told, page, post, press
from tests.history.games import online_game, play
from tests.support.people import PASSWORD, client_of, guest, person
from tests.support.tables import room
from tests.support.text import download

pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")


def test_a_request_from_a_profile_is_told_and_accepted(ann, bob):
    assert "Add friend" in page(ann, "/players/Bob/")
    assert press(ann, "add", bob) == press(ann, "add", bob) == ""
    assert "Request sent" in page(ann, "/players/Bob/")
    assert "Ann would like to be friends." in page(bob, "/notifications/")
    assert friends_of(ann) == []

    press(bob, "accept", ann)
    assert (friends_of(ann), friends_of(bob)) == ([bob], [ann])
    assert "You and Bob are now friends." in page(ann, "/notifications/")
    assert kinds_told(bob) == []


def test_crossing_requests_make_friends(ann, bob):
    press(ann, "add", bob)
    press(bob, "add", ann)
    assert friends_of(ann) == [bob]
    assert not FriendRequest.objects.exists()


def test_nobody_can_accept_a_request_that_was_not_made(ann, bob):
    press(ann, "add", bob)
    assert "withdrawn" in press(ann, "accept", bob)
    press(ann, "cancel", bob)
    assert "withdrawn" in press(bob, "accept", ann)
    assert "cannot add" in press(ann, "add", ann)
    assert friends_of(ann) == kinds_told(bob) == []


@pytest.mark.parametrize("answer", ["decline", "remove"])
def test_no_holds_for_a_week_against_requests_and_the_link(ann, bob, answer):
    press(ann, "add", bob)
    if answer == "remove":
        press(bob, "accept", ann)
    press(bob, answer, ann)
    press(ann, "cancel", bob)
    assert "7 days" in press(ann, "add", bob)
    post(ann, friendships.link_of(bob).get_absolute_url())
    assert friends_of(bob) == requests_for(bob) == kinds_told(bob) == []

    FriendRequest.objects.update(declined_at=timezone.now() - timedelta(days=7))
    assert press(ann, "add", bob) == ""


def test_asking_and_cancelling_cannot_flood(ann, bob):
    for _ in range(3):
        assert press(ann, "add", bob) == press(ann, "cancel", bob) == ""
    assert "3 times a day" in press(ann, "add", bob)


def test_limits_on_open_requests_and_friends(ann, bob, cy, monkeypatch):
    monkeypatch.setattr(friendships, "MOST_OPEN_REQUESTS", 1)
    monkeypatch.setattr(friendships, "MOST_FRIENDS", 1)
    press(ann, "add", bob)
    assert "1 open requests" in press(ann, "add", cy)
    assert "too many requests to answer" in press(cy, "add", bob)
    befriend(cy, ann)
    assert "Ann already has 1 friends" in press(bob, "accept", ann)
    assert friends_of(ann) == [cy]


def test_a_guest_can_be_added_only_by_those_who_have_met_them(ann, bob, cy):
    gran = guest("Gran")
    assert press(ann, "add", gran) == press(ann, "block", gran) == "That player was not found."
    game = play(online_game(ann, gran), rounds=1)
    assert "Add friend" in page(ann, f"/games/{game.token}/summary/")
    assert "Add friend" not in page(cy, f"/games/{game.token}/summary/")
    club = members.create_club(founder=bob, name="Thursday")
    club.memberships.create(player=gran)
    assert "Add friend" in page(bob, "/clubs/thursday/members/")
    assert press(ann, "add", gran) == press(bob, "add", gran) == ""
    assert [each.sender for each in requests_for(gran)] == [bob, ann]


def test_a_visitor_accepts_a_link_as_a_guest_until_it_is_replaced(ann, client):
    link = friendships.link_of(ann).get_absolute_url()
    client.get(link)
    assert friends_of(ann) == []
    client.post(link, {"nickname": "Gran"})
    assert [each.name for each in friends_of(ann)] == ["Gran"]
    assert kinds_told(ann) == ["friend_request"]

    post(ann, "/friends/link/")
    assert client_of(person()).post(link).status_code == 404
    assert len(friends_of(ann)) == 1


@pytest.mark.parametrize("where", ["friends page", "table"])
def test_a_block_ends_a_friendship_both_ways_until_it_is_undone(ann, bob, where):
    befriend(ann, bob)
    if where == "table":
        chat.block(token=room(ann, bob), player_id=ann.pk, person_id=bob.pk)
    else:
        press(ann, "block", bob)
    assert friends_of(ann) == friends_of(bob) == []
    assert "cannot add" in press(bob, "add", ann)
    assert "cannot add" in press(ann, "add", bob)
    post(bob, friendships.link_of(ann).get_absolute_url())
    press(bob, "unblock", ann)
    assert "Unblock" in page(ann)

    press(ann, "unblock", bob)
    assert friends_of(ann) == []
    assert press(bob, "add", ann) == ""


def test_signing_in_keeps_a_guests_friends_link_and_face_but_not_past_a_block(ann, bob, cy):
    own, shared, asker = guest("Annie"), person("Dee"), person("Eve")
    befriend(own, ann, bob, cy, shared)
    befriend(ann, shared)
    friendships.add_friend(player=asker, other=own)
    press(cy, "block", ann)
    post(own, "/friends/face/", face="cat")
    link = friendships.link_of(own)

    client_of(own).post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    ann.refresh_from_db()
    assert friends_of(ann) == [bob, shared]
    assert friends_of(bob) == friends_of(shared) == [ann]
    assert friends_of(cy) == []
    assert [each.sender for each in requests_for(ann)] == [asker]
    assert (ann.face, FriendLink.objects.get(token=link.token).player) == ("cat", ann)


def test_a_request_made_as_a_guest_stops_being_told_once_it_is_answered(ann, bob, cy):
    own = guest("Annie")
    befriend(ann, cy)
    for other in (bob, cy):
        friendships.add_friend(player=own, other=other)
    client_of(own).post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    assert (kinds_told(bob), kinds_told(cy)) == (["friend_request"], [])
    press(bob, "decline", ann)
    assert kinds_told(bob) == []


def test_friends_are_exported_and_deleted_with_the_account(ann, bob, cy):
    befriend(ann, bob)
    press(ann, "add", cy)
    post(ann, "/friends/face/", face="cat")
    friendships.link_of(ann)
    assert "Bob," in download(client_of(ann), "/history/friends.csv")

    ann.refresh_from_db()
    delete_account(user=ann)
    ann.refresh_from_db()
    assert ann.face == ""
    assert not any(model.objects.exists() for model in (Friendship, FriendRequest, FriendLink))
    assert kinds_told(cy) == []


def test_staff_find_friendships_by_name(ann, bob, cy, staff):
    befriend(ann, bob, cy)
    found = staff.get("/admin/games/friendship/", {"q": "bob"}).context["cl"].result_list
    assert {(each.player, each.friend) for each in found} == {(ann, bob), (bob, ann)}
