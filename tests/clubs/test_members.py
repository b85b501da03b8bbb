"""Founding a club, joining it, and running it."""

import pytest
from django.test import Client

from accounts.models import User
from accounts.services.deletion import delete_account
from games.models import Club
from games.models.clubs import Membership
from games.services.clubs import members
from tests.support.people import PASSWORD, client_of, person
from tests.support.text import text_of

from .steps import seated


def organisers(club):
    return [each.player for each in club.memberships.filter(is_organiser=True).order_by("pk")]


@pytest.mark.parametrize(
    ("name", "slug"), [("  Café   Night ", "cafe-night"), ("new", "new-2"), ("红心 <b>", "b")]
)
def test_any_name_gets_an_address_and_a_doubled_press_one_club(db, name, slug):
    client = client_of(person())
    client.get("/clubs/new/")
    for _ in range(2):
        response = client.post("/clubs/new/", {"name": name, "press": "1"}, follow=True)
        assert response.redirect_chain == [(f"/clubs/{slug}/", 302)]
    assert Club.objects.get().name == " ".join(name.split())
    assert "<b></bdi>" not in response.text
    again = client.post("/clubs/new/", {"name": name, "press": "2"})
    assert again.url != f"/clubs/{slug}/"


def test_a_newcomer_joins_with_a_name_until_the_invitation_is_replaced(group):
    link, visitor = f"/clubs/join/{group.club.invitation}/", Client()
    assert "Sit down" in visitor.post(link, {"nickname": "Zoë"}, follow=True).text
    assert "already called zoë" in text_of(Client().post(link, {"nickname": "zoë"}))
    for _ in range(2):
        page = group.post(group.ann, "invitation/", old=group.club.invitation)
    assert Client().post(link).status_code == 404
    assert Client().get(page.context["invitation"].address).status_code == 200
    assert visitor.get(group.club.get_absolute_url()).status_code == 200


def test_only_members_see_its_games_and_a_former_member_keeps_their_own(group):
    (game,), outsider = group.play_a_game(*group.people[:3]), person()
    pages = [f"/games/{game.token}/{page}" for page in ("", "summary/", "review/", "record.json")]

    def sees(player):
        return {client_of(player).get(page).status_code for page in pages}

    assert (sees(outsider), sees(group.people[5])) == ({403}, {200})
    for each in (group.bob, group.people[5]):
        group.post(group.ann, "members/", do="remove", player=each.pk)
        assert group.get(each).status_code == 403
    assert (sees(group.bob), sees(group.people[5])) == ({200}, {403})


def test_a_removed_member_loses_their_seat(group):
    group.sit(*group.people[:3])
    (game,) = group.start()
    group.post(group.ann, "members/", do="remove", player=group.bob.pk)
    assert group.bob not in seated(game)


def test_a_plain_member_can_change_nothing(group):
    group.sit()
    for page, fields in {
        "members/": {"do": "promote", "player": group.bob.pk},
        "sit/": {"stand": group.ann.pk},
        "start/": {"after": 0},
        "close/": {},
        "standings/new/": {"after": 1},
        "invitation/": {"old": group.club.invitation},
        "rules/": {},
    }.items():
        assert "Only an organiser" in text_of(group.post(group.bob, page, **fields)), page


def test_a_club_is_never_left_without_an_organiser(group):
    for do in ("leave", "demote"):
        response = group.post(group.ann, "members/", do=do, player=group.ann.pk)
        assert "A club needs an organiser" in text_of(response)
    group.post(group.ann, "members/", do="promote", player=group.bob.pk)
    group.post(group.ann, "members/", do="leave")
    assert organisers(group.club) == [group.bob]
    delete_account(user=group.bob)
    assert organisers(group.club) == [group.people[2]]
    for each in group.people[2:]:
        delete_account(user=each)
    assert Club.objects.get().closed_at


def test_a_closed_club_is_read_only_until_it_is_opened_again(group):
    group.play_a_game()
    group.post(group.ann, "close/")
    assert "This club is closed" in text_of(group.post(group.bob, "sit/"))
    assert "Bob" in text_of(group.get(group.bob, "standings/"))
    assert Client().get(f"/clubs/join/{group.club.invitation}/").status_code == 404
    group.post(group.ann, "close/", reopen="")
    assert "Stand up" in text_of(group.post(group.bob, "sit/"))


def test_limits_are_refused_with_their_number(group, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 7)
    monkeypatch.setattr(members, "MOST_CLUBS", 1)
    full = client_of(person()).post(f"/clubs/join/{group.club.invitation}/")
    assert "up to 7 members" in text_of(full)
    assert "up to 1 open" in text_of(client_of(group.bob).post("/clubs/new/", {"name": "Two"}))


def test_a_guest_who_signs_in_keeps_their_place_and_results(group):
    visitor, zoe = Client(), person("Zoe")
    visitor.post(f"/clubs/join/{group.club.invitation}/")
    group.play_a_game(group.ann, group.bob, User.objects.get(is_guest=True))
    visitor.post("/accounts/login/", {"username": "Zoe", "password": PASSWORD})
    assert Membership.objects.filter(player=zoe).exists()
    page = group.get(zoe, "standings/").context
    assert {each.line.player for each in page["ranked"]} == {group.ann, group.bob, zoe}
    assert {each.other for each in page["meetings"]} == {group.ann, group.bob}


def test_the_rules_form_sets_the_next_games_rules(group):
    form = group.get(group.ann, "rules/").context["form"]
    fields = {each.name: each.value() for each in form if each.value() not in (None, False)}
    changes = {"name": "Friday", "jack_of_diamonds": "on", "first_pass": "across", "clocks": "none"}
    assert "Friday" in text_of(group.post(group.ann, "rules/", **fields | changes))
    group.sit()
    four, three = group.start()
    assert (four.rules.first_pass, three.rules.first_pass) == ("across", "left")
    assert three.rules.jack_of_diamonds
    assert not three.has_clocks
