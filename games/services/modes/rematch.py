"""Rematches: a new game with the same rules and people."""

from dataclasses import asdict

from django.db import transaction

from accounts.models import Admission, User
from games.models import Game, Kind, NamedLock, Seat, Status
from games.models.tables.chat import Mute
from games.services.core.announce import Commit
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.core.refreshing import refresh
from games.services.core.relations import free_seats
from games.services.core.table import Draft, Table
from games.services.play.opening import check_game_limits, check_turns_limit, create_table
from games.services.play.seating import occupy

from .bot_seats import keep_bots, start_against
from .matchmaking import create_public_table, find_table, public_table_of
from .rooms import RoomSettings, new_code
from .solo import last_settings, settings_of, start_solo_game


@transaction.atomic
def play_again(*, token: str, player_id: int) -> Game:
    """Create the rematch of an ended game, or join it in the same seat if it exists."""
    player = User.objects.get(pk=player_id)
    if player.is_guest and not Admission.current().guests_welcome:
        raise RefusedError("members_only")
    if read_table(token).game.policy.listed:
        NamedLock.lock("matchmaking")
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require(Status.FINISHED, Status.ABANDONED)
        if draft.game.policy.organised:
            raise RefusedError("club_deals_next")
        if not draft.game.policy.shared:
            return _solo_rematch(draft, player)
        if draft.game.policy.listed and (current := public_table_of(player)):
            return current
        following = Game.objects.open().filter(pk=draft.game.rematch_id or 0).first()
        if following and _rejoin(following, seat, player):
            return following
        if following and draft.game.policy.listed:
            return find_table(player=player, queue=draft.game.queue)
        following = _new_table(draft.game, player)
        _rejoin(following, seat, player)
        if draft.bots:
            with edit_table(following.token) as new:
                keep_bots(new, draft)
        draft.game.rematch_id = following.pk
        refresh(draft)
        draft.note("person_wants_rematch", name=player.name)
        return following


def show_at_former_table(commit: Commit, **_: object) -> None:
    """When a rematch's players or status change, refresh the page of the game that it follows."""
    if commit.is_plain_card or not commit.after.game.policy.shared:
        return
    if _outline(commit.before) != _outline(commit.after):
        for token in Game.objects.filter(rematch=commit.after.game).values_list("token", flat=True):
            with edit_table(token) as draft:
                refresh(draft)


def _outline(table: Table) -> object:
    game = table.game
    return game.status, game.barred, [(seat.player_id, seat.name) for seat in table.seats]


def _solo_rematch(draft: Draft, player: User) -> Game:
    game = draft.game
    # A second press, or a second tab, finds the game that the first one dealt.
    if following := Game.objects.open().filter(pk=game.rematch_id or 0).first():
        return following
    # By its participants, since a bot that was suspended or deleted has lost its seat.
    if bot := game.participants.filter(player__owner__isnull=False).first():
        following = start_against(
            player=player, bot_id=bot.player_id, game_rules=game.rules, level=game.level
        )
    else:
        same = settings_of(game)
        game_rules, level, rated = same if game.policy.remembered else last_settings(player)
        following = start_solo_game(player=player, game_rules=game_rules, level=level, rated=rated)
    game.rematch_id = following.pk
    return following


def _new_table(old: Game, player: User) -> Game:
    if old.policy.listed:
        return create_public_table(old.queue, is_rematch=True)
    room = asdict(RoomSettings.of(old))
    return create_table(Kind.FRIENDS, old.rules, host=player, code=new_code(), **room)


def _rejoin(game: Game, old_seat: Seat, player: User) -> bool:
    with edit_table(game.token) as draft:
        if draft.seat_of(player.pk):
            return True
        free = free_seats(draft.game, draft.seats, player.pk)
        if not free:
            return False
        check_game_limits(player)
        if draft.game.by_turns:
            check_turns_limit(player.pk)
        mutes = Mute.objects.filter(game_id=old_seat.game_id, player=player)
        Mute.objects.bulk_create(
            (Mute(game=game, player=player, muted_id=each.muted_id) for each in mutes),
            ignore_conflicts=True,
        )
        seat = next((seat for seat in free if seat.index == old_seat.index), free[0])
        occupy(draft, seat, player)
    return True
