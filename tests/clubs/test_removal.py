"""A removed member stays out until an organiser lets them back in."""

from django.test import Client
from django.urls import reverse

from accounts.models import User
from tests.support.people import PASSWORD, client_of, person
from tests.support.text import text_of


def join(group, client, **fields):
    return client.post(reverse("club_join", args=[group.club.invitation]), fields, follow=True)


def is_member(group, player):
    return group.club.memberships.filter(player=player).exists()


def sign_in(client, player):
    client.post(reverse("accounts:login"), {"username": player.username, "password": PASSWORD})
    assert client.session["_auth_user_id"] == str(player.pk)


def test_the_invitation_works_for_others_but_not_for_a_removed_member(group):
    group.post(group.ann, "members/", do="remove", player=group.bob.pk)
    assert "You were removed from this club" in text_of(join(group, client_of(group.bob)))
    join(group, client_of(newcomer := person("Zed")))
    assert (is_member(group, group.bob), is_member(group, newcomer)) == (False, True)


def test_only_an_organiser_sees_and_undoes_a_removal(group):
    cy = group.people[2]
    page = group.post(group.ann, "members/", do="remove", player=group.bob.pk)
    assert "Let back in Bob" in text_of(page)
    assert "Bob" not in text_of(group.post(cy, "members/", do="readmit", player=group.bob.pk))
    assert not is_member(group, group.bob)
    for player in (group.bob, group.bob, stranger := person("Zed")):
        page = group.post(group.ann, "members/", do="readmit", player=player.pk)
    assert (is_member(group, group.bob), is_member(group, stranger)) == (True, False)
    assert "Let back in" not in text_of(page)


def test_someone_who_left_can_join_again(group):
    group.post(group.bob, "members/", do="leave")
    join(group, client_of(group.bob))
    assert is_member(group, group.bob)


def test_a_removed_guest_stays_out_after_signing_in(group):
    join(group, browser := Client(), nickname="Zed")
    group.post(group.ann, "members/", do="remove", player=User.objects.get(nickname="Zed").pk)
    sign_in(browser, zed := person("Zeddy"))
    join(group, browser)
    assert not is_member(group, zed)


def test_a_removed_account_does_not_get_in_through_a_guest(group):
    join(group, client_of(zed := person("Zeddy")))
    group.post(group.ann, "members/", do="remove", player=zed.pk)
    join(group, browser := Client(), nickname="Zed")
    sign_in(browser, zed)
    assert not is_member(group, zed)
