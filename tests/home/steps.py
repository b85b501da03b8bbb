"""Giving a player the things that their home page shows."""

from datetime import timedelta

from django.utils import timezone

from games.services.clubs import members, schedule
from games.services.core.presence import records
from games.services.friends import friendships, invitations
from games.services.modes import rooms
from tests.support.people import person
from tests.support.tables import room, solo_game


def befriend(player, other):
    friendships.add_friend(player=other, other=player)
    friendships.accept(player=player, other=other)


def invite(player, friend):
    token = rooms.open_room(host=friend).token
    invitations.invite_friend(token=token, player=friend, friend=player)


def club_with_night(name, organiser, *others, days=2):
    club = members.create_club(founder=organiser, name=name)
    for each in others:
        members.join(club=club, player=each)
    first = timezone.now() + timedelta(days=days)
    schedule.plan(club=club, by=organiser.pk, first=first, zone="UTC", repeat="never")
    return club


def one_of_everything(player, name):
    """A friend of this name who is here, with a game, an invitation and a club; and a request."""
    friend = person(name)
    befriend(player, friend)
    records.mark_page_loading(friend.pk)
    room(friend, player, move_hours=24)
    solo_game(player)
    invite(player, friend)
    friendships.add_friend(player=person(f"{name} junior"), other=player)
    club_with_night(f"{name}’s club", friend, player)
    return friend
