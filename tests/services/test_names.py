"""One check of names serves joining and renaming, wherever people meet."""

import pytest
from django.test import Client

from accounts.models import User
from games.models import Game
from games.services.clubs import members
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.duplicate import challenges
from games.services.modes import rooms, waitlist
from tests.accounts.steps import sign_up, signed_in
from tests.clubs.steps import Group
from tests.history.games import play, solo_game
from tests.support.people import client_of, guest, person
from tests.support.tables import room


def a_room():
    token = room(person(), start=False)
    url = f"/join/{read_table(token).game.code}/"
    return url, {}, lambda player: rooms.join_room(token=token, player=player)


def a_waiting_list():
    token = room(person(), person(), person(), start=False)
    url = f"/join/{read_table(token).game.code}/"
    return url, {"stand_by": ""}, lambda player: waitlist.join_waitlist(token=token, player=player)


def a_club():
    club = Group(2).club
    url = f"/clubs/join/{club.invitation}/"
    return url, {}, lambda player: members.join(club=club, player=player)


def a_challenge():
    sender = person()
    sent = challenges.send(game=play(solo_game(sender)), player_id=sender.pk)
    url = sent.get_absolute_url()
    return url, {}, lambda player: challenges.accept(challenge=sent, player=player)


@pytest.fixture(params=[a_room, a_waiting_list, a_club, a_challenge])
def place(request):
    """Its page, the fields of its form, and its service for joining."""
    return request.param()


def name_of(player):
    return User.objects.get(pk=player.pk).name


def test_a_guest_can_neither_join_nor_rename_as_a_neighbour(client, place):
    url, fields, join = place
    join(dee := guest("Dee"))
    with pytest.raises(RefusedError, match="already called"):
        join(guest("DEE"))
    assert 'name="nickname"' in client.get(url).content.decode()
    assert "already called" in client.post(url, {"nickname": " dee ", **fields}).content.decode()
    assert signed_in(client) is None
    client.post(url, {"nickname": "Flo", **fields})
    for browser, wanted in ((client, "dee"), (client_of(dee), "flo")):
        for page in ("/accounts/", "/play/name/"):
            assert "already called" in browser.post(page, {"nickname": wanted}).content.decode()
    assert (name_of(dee), signed_in(client).name) == ("Dee", "Flo")


@pytest.mark.parametrize("how", ["joins", "signs up"])
def test_a_guest_gives_way_to_an_account(place, how):
    _, _, join = place
    join(dee := guest("Dee"))
    if how == "joins":
        join(person("Dee"))
    else:
        join(flo := guest("Flo"))
        sign_up(client_of(flo), "Dee")
    assert name_of(dee) == "Dee 2"


def test_a_name_typed_at_a_room_is_checked_against_ones_club():
    (_, _, join_club), (url, _, _) = a_club(), a_room()
    for each in (guest("Dee"), flo := guest("Flo")):
        join_club(each)
    assert "already called" in client_of(flo).post(url, {"nickname": "Dee"}).content.decode()
    assert name_of(flo) == "Flo"


def test_a_refused_join_does_not_rename():
    flo, token = guest("Flo"), room(person(), person(), person(), person())
    client_of(flo).post(f"/join/{read_table(token).game.code}/", {"nickname": "Gus"})
    assert name_of(flo) == "Flo"


def test_a_guest_who_sends_a_challenge_is_asked_for_a_name():
    game = play(solo_game(sender := guest()))
    browser, url = client_of(sender), f"/games/{game.token}/challenge/"
    assert 'name="nickname"' in browser.get(url).content.decode()
    assert "Dee" in Client().get(browser.post(url, {"nickname": "Dee"}).url).content.decode()


def test_namesakes_from_an_older_release_get_a_number_at_a_club_night():
    group, twins = Group(2), [guest("Dee"), guest("Flo")]
    for each in twins:
        members.join(club=group.club, player=each)
    User.objects.filter(nickname="Flo").update(nickname="Dee")
    group.sit(*twins)
    group.start()
    assert {seat.name for seat in read_table(Game.objects.get().token).people} == {"Dee", "Dee 2"}


@pytest.mark.parametrize("name", ["Gast 1234", "gast  1234"])
def test_the_sites_own_names_are_reserved_in_every_language(client, name):
    assert (
        "kept for guests"
        in client_of(guest()).post("/accounts/", {"nickname": name}).content.decode()
    )
    sign_up(client, name)
    assert signed_in(client) is None
