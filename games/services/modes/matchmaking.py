"""Matchmaking for Play online: seating strangers together."""

from contextlib import suppress
from dataclasses import asdict

from django.db import transaction

from accounts.models import User
from games import rules
from games.models import Attendance, Game, Kind, NamedLock, Seat, Status
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.relations import free_seats
from games.services.play.naming import NameTakenError
from games.services.play.opening import check_game_limits, create_table
from games.services.play.seating import leave_table, occupy

from .rooms import RoomSettings

DEFAULT_QUEUE = "black_lady_100"
QUEUES = {
    DEFAULT_QUEUE: rules.Rules(),
    "black_lady_50": rules.Rules(target=50),
    "chips": rules.Rules(rules.Variant.TRADITIONAL),
}


@transaction.atomic
def find_table(*, player: User, queue: str = DEFAULT_QUEUE) -> Game:
    """Seat the player at a public table for `queue`, and return its game or the one they are in."""
    if queue not in QUEUES:
        raise RefusedError("no_such_queue")
    NamedLock.lock("matchmaking")
    if current := public_table_of(player):
        if current.status != Status.WAITING or current.queue == queue:
            return current
        leave_table(token=current.token, player_id=player.pk)
    check_game_limits(player)
    waiting = Game.objects.public().filter(status=Status.WAITING, queue=queue, reserved=False)
    for game in waiting.order_by("pk"):
        if _take_free_seat(game, player):
            return game
    game = create_public_table(queue)
    _take_free_seat(game, player)
    return game


@transaction.atomic
def join_table(*, player: User, token: str) -> Game:
    """Seat the player at a table chosen in the lobby.

    A refusal leaves the player wherever they were waiting.
    """
    NamedLock.lock("matchmaking")
    current = public_table_of(player)
    if current and (current.token == token or current.status != Status.WAITING):
        return current
    game = Game.objects.public().filter(token=token, reserved=False).first()
    if game is None:
        raise RefusedError("table_unavailable")
    if current:
        leave_table(token=current.token, player_id=player.pk)
    check_game_limits(player)
    with edit_table(token) as draft:
        free = free_seats(draft.game, draft.seats, player.pk)
        if not free:
            raise RefusedError("table_unavailable")
        occupy(draft, free[0], player)
    return game


def create_public_table(queue: str, *, is_rematch: bool = False) -> Game:
    settings = asdict(RoomSettings.default())
    return create_table(Kind.ONLINE, QUEUES[queue], queue=queue, reserved=is_rematch, **settings)


def public_table_of(player: User) -> Game | None:
    seats = Seat.objects.filter(player=player, game__in=Game.objects.public().open())
    seat = seats.exclude(attendance=Attendance.SITTING_OUT).select_related("game").first()
    return seat.game if seat else None


def _take_free_seat(game: Game, player: User) -> bool:
    with suppress(NameTakenError), edit_table(game.token) as draft:
        if free := free_seats(draft.game, draft.seats, player.pk):
            occupy(draft, free[0], player)
            return True
    return False
