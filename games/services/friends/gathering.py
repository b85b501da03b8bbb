"""Opening a room and inviting people to it in one step: a friend, or the people of a past game."""

from dataclasses import asdict

from django.db import transaction

from accounts.models import User
from games.models import EndReason, Game, Kind, Status
from games.models.policy import kinds_that_are
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.core.relations import blocked_ids
from games.services.modes import rematch, rooms
from games.services.play.opening import create_table

from . import invitations

_PUT_OUT = (EndReason.REMOVED, EndReason.MOVED)


@transaction.atomic
def invite_to_play(*, player: User, friend: User, move_hours: int | None) -> Game:
    """Invite a friend to the player's waiting room, creating one if needed, and return its game."""
    game = _waiting_room(player, friend, by_turns=bool(move_hours))
    game = game or rooms.open_room(host=player, move_hours=move_hours)
    invitations.invite_friend(token=game.token, player=player, friend=friend)
    return game


@transaction.atomic
def play_again(*, game: Game, player: User) -> tuple[Game, list[RefusedError]]:
    """Open a room with an ended game's rules, and invite its people, whether friends or not.

    Returns the room, and the reason for each invitation that was refused.
    """
    blocked = blocked_ids(player.pk)
    others = [each for each in company_in(game, player.pk) if each.pk not in blocked]
    if game.is_open or not others:
        raise RefusedError("nobody_to_invite")
    room, refusals = _room_after(game, player), []
    for other in others:
        try:
            invitations.invite(token=room.token, player=player, other=other)
        except RefusedError as refusal:
            refusals.append(refusal)
    if len(refusals) == len(others):
        raise refusals[0]
    return room, refusals


def company_in(game: Game, player_id: int) -> list[User]:
    """Return a game's other people, except any who were removed. Empty if this player was."""
    seated = sorted(game.participants.all(), key=lambda each: each.seat)
    people = {each.player_id: each.player for each in seated if each.ending not in _PUT_OUT}
    if people.pop(player_id, None) is None:
        return []
    return [each for each in people.values() if each.is_active and not each.is_bot]


def _waiting_room(player: User, friend: User, *, by_turns: bool) -> Game | None:
    own = Game.objects.seating(player).filter(
        status=Status.WAITING, kind__in=kinds_that_are("by_code"), move_hours__isnull=not by_turns
    )
    for game in own.order_by("-pk"):
        table = read_table(game.token)
        if table.seat_of(friend.pk) or (
            friend.pk not in game.barred and len(table.people) < len(table.seats)
        ):
            return game
    return None


def _room_after(game: Game, player: User) -> Game:
    """Return a room in which to play again with an ended game's rules.

    For a friends' room it is the rematch, so that two people who both ask end up in the same room.
    """
    following = Game.objects.open().filter(pk=game.rematch_id or 0)
    has_begun = following.exclude(status=Status.WAITING).exists()
    if game.policy.by_code and game.seats.filter(player=player).exists() and not has_begun:
        return rematch.play_again(token=game.token, player_id=player.pk)
    settings = asdict(rooms.RoomSettings.of(game))
    room = create_table(Kind.FRIENDS, game.rules, host=player, code=rooms.new_code(), **settings)
    rooms.join_room(token=room.token, player=player)
    return room
