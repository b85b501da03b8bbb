"""Playing again: the same rules, and the same people, at a new table."""

from dataclasses import asdict

from django.db import transaction

from accounts.models import Admission, User
from games.models import Beacon, Game, Kind, Seat, Status

from .door import changing
from .errors import RefusedError
from .matchmaking import create_public_table, find_table, public_table_of, shunned_by
from .opening import check_room_for_another, create_table
from .reading import read_table
from .rooms import RoomSettings, new_code, seats_on_offer
from .seating import occupy
from .solo import last_settings, start_solo_game
from .table import Draft


@transaction.atomic
def play_again(*, token: str, player_id: int) -> Game:
    """The first to ask opens the new table. The others are offered it, and get their old seats."""
    player = User.objects.get(pk=player_id)
    if player.is_guest and not Admission.current().guests_welcome:
        raise RefusedError("Only members can play on this site now. Sign in to play again")
    if read_table(token).game.kind == Kind.ONLINE:
        Beacon.lock("matchmaking")
    with changing(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require(Status.FINISHED, Status.ABANDONED)
        if not draft.game.is_shared:
            return _again_alone(draft, player)
        if draft.game.kind == Kind.ONLINE and (current := public_table_of(player)):
            return current
        following = Game.objects.open().filter(pk=draft.game.rematch_id or 0).first()
        if following and _rejoin(following, seat, player):
            return following
        if following and draft.game.kind == Kind.ONLINE:
            return find_table(player=player, queue=draft.game.queue)
        following = _new_table(draft.game, player)
        _rejoin(following, seat, player)
        draft.game.rematch_id, draft.game.asked_by = following.pk, seat.index
        draft.note(f"{player.name} wants a rematch.")
        return following


def _again_alone(draft: Draft, player: User) -> Game:
    game = draft.game
    # A second press, or a second tab, finds the game that the first one dealt.
    if following := Game.objects.open().filter(pk=game.rematch_id or 0).first():
        return following
    same = game.kind == Kind.COMPUTERS
    game_rules, level = (game.rules, game.level) if same else last_settings(player)
    following = start_solo_game(player=player, game_rules=game_rules, level=level)
    game.rematch_id = following.pk
    return following


def _new_table(old: Game, player: User) -> Game:
    if old.kind == Kind.ONLINE:
        return create_public_table(old.queue, is_rematch=True)
    room = asdict(RoomSettings.of(old))
    return create_table(Kind.FRIENDS, old.rules, host=player, code=new_code(), **room)


def _rejoin(game: Game, old_seat: Seat, player: User) -> bool:
    with changing(game.token) as draft:
        if draft.seat_of(player.pk):
            return True
        if game.kind == Kind.ONLINE and (
            draft.game.status != Status.WAITING
            or not shunned_by(player).isdisjoint(seat.player_id for seat in draft.people)
        ):
            return False
        free = [seat for seat in seats_on_offer(draft, player.pk) if seat.player_id is None]
        if not free:
            return False
        check_room_for_another(player)
        seat = next((seat for seat in free if seat.index == old_seat.index), free[0])
        occupy(draft, seat, player)
        seat.muted = sorted({*seat.muted, *old_seat.muted})
    return True
