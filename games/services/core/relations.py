"""Loads a table's related data: chat, mutes, blocks, waiting list, rematch and daily deal."""

from collections.abc import Sequence

from django.db.models import Q

from accounts.models import User
from games import rules
from games.models import (
    Block,
    ChatMessage,
    Game,
    Participant,
    Seat,
    Status,
    WaitlistEntry,
    day_of_attempt,
)
from games.models.tables.chat import Mute

from .forfeits import forfeited_seats
from .table import ChatLine, Rematch, Table

CHAT_LINES = 30


def load_relations(table: Table) -> None:
    """Load a game's chat, mutes, blocks and other related rows into its state in memory."""
    game = table.game
    table.day = day_of_attempt(game)
    if not game.policy.shared:
        return
    table.chat = load_chat(game)
    table.mutes = frozenset(Mute.objects.filter(game=game).values_list("player", "muted"))
    blocks = Block.objects.filter(player__in=[seat.player_id for seat in table.people])
    table.blocks = frozenset(blocks.values_list("player", "blocked"))
    table.rematch = _rematch(table) if game.rematch_id else None
    if table.phase == rules.Phase.MOON:
        table.forfeits = forfeited_seats(table)
    if game.policy.hosted and game.status == Status.WAITING:
        waiting = WaitlistEntry.objects.filter(game=game).select_related("player")
        table.waitlist = tuple(each.player for each in waiting)


def remove_from_waitlist(table: Table, *player_ids: int) -> None:
    """Remove these players from the room's waiting list, or everyone if none is given."""
    if gone := [each.pk for each in table.waitlist if each.pk in player_ids or not player_ids]:
        WaitlistEntry.objects.filter(game_id=table.game.pk, player__in=gone).delete()
        table.waitlist = tuple(each for each in table.waitlist if each.pk not in gone)


def load_chat(game: Game) -> tuple[ChatLine, ...]:
    latest = ChatMessage.objects.filter(game=game).select_related("author").reverse()[:CHAT_LINES]
    lines = (ChatLine(m.pk, m.author_id, m.author.name, m.text, m.author.face) for m in latest)
    return tuple(sorted(lines))


def _rematch(table: Table) -> Rematch | None:
    following = Game.objects.open().filter(pk=table.game.rematch_id or 0).first()
    if following is None:
        return None
    seats = list(following.seats.select_related("player"))
    here = (seat.player_id for seat in table.people if seat.player_id)
    return Rematch(
        waiting=tuple(
            (seat.player_id, seat.name) for seat in seats if seat.has_person and seat.player_id
        ),
        started=following.status != Status.WAITING,
        open_to=frozenset(each for each in here if free_seats(following, seats, each)),
    )


def seats_allowed(game: Game, seats: Sequence[Seat], player_id: int | None) -> list[Seat]:
    """Return the seats that the player may take, whether free or not.

    Someone who sat in this game before may take only the same seat.
    """
    if player_id in game.barred or not game.is_open:
        return []
    if game.policy.listed and (
        game.status != Status.WAITING
        or not blocked_ids(player_id).isdisjoint(seat.player_id for seat in seats)
    ):
        return []
    held = Participant.objects.filter(game_id=game.pk, player_id=player_id or 0).first()
    return [seat for seat in seats if not held or held.seat == seat.index]


def free_seats(game: Game, seats: Sequence[Seat], player_id: int | None) -> list[Seat]:
    return seats_for_newcomer(game, seats_allowed(game, seats, player_id))


def seats_for_newcomer(game: Game, seats: Sequence[Seat]) -> list[Seat]:
    """Return the seats that a person can take: the empty ones.

    Before a full room's deal, they are the bots' seats, that of the latest bot first.
    """
    empty = [seat for seat in seats if seat.player_id is None]
    if empty or not game.policy.by_code or game.status != Status.WAITING:
        return empty
    return bots_latest_first(game, seats)


def bots_latest_first(game: Game, seats: Sequence[Seat]) -> list[Seat]:
    bots = (seat for seat in seats if seat.is_bot)
    return sorted(bots, key=lambda seat: seat.seated_at or game.created_at, reverse=True)


def blocked_ids(player_id: int | None) -> set[int]:
    """Return the ids of the users whom this player has blocked, or who have blocked them.

    The bots of those users are among them.
    """
    blocks = Block.objects.filter(Q(player=player_id) | Q(blocked=player_id))
    pairs = blocks.values_list("player", "blocked")
    others = {each for pair in pairs for each in pair if each != player_id}
    return others.union(User.objects.filter(owner__in=others).values_list("pk", flat=True))
