"""Play online: seating strangers together."""

from dataclasses import asdict

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from games import rules
from games.models import Attendance, Beacon, Block, Game, Kind, Seat, Status

from .door import changing
from .errors import RefusedError
from .opening import check_room_for_another, create_table
from .rooms import RoomSettings
from .seating import leave_table, occupy

DEFAULT_QUEUE = "black_lady_100"
QUEUES = {
    DEFAULT_QUEUE: rules.Rules(),
    "black_lady_50": rules.Rules(target=50),
    "chips": rules.Rules(rules.Variant.TRADITIONAL),
}


@transaction.atomic
def find_table(*, player: User, queue: str = DEFAULT_QUEUE) -> Game:
    """The public table where this player now sits. A person has one at a time."""
    if queue not in QUEUES:
        raise RefusedError("Play online offers Black Lady to 100 or to 50, and the chip game")
    Beacon.lock("matchmaking")
    if current := public_table_of(player):
        if current.status != Status.WAITING or current.queue == queue:
            return current
        leave_table(token=current.token, player_id=player.pk)
    check_room_for_another(player)
    shunned = shunned_by(player)
    waiting = Game.objects.public().filter(status=Status.WAITING, queue=queue, reserved=False)
    for game in waiting.order_by("pk"):
        if _take_free_seat(game, player, shunned):
            return game
    game = create_public_table(queue)
    _take_free_seat(game, player, shunned)
    return game


def create_public_table(queue: str, *, is_rematch: bool = False) -> Game:
    settings = asdict(RoomSettings.default())
    return create_table(Kind.ONLINE, QUEUES[queue], queue=queue, reserved=is_rematch, **settings)


def public_table_of(player: User) -> Game | None:
    seats = Seat.objects.filter(player=player, game__in=Game.objects.public().open())
    seat = seats.exclude(attendance=Attendance.SITTING_OUT).select_related("game").first()
    return seat.game if seat else None


def shunned_by(player: User) -> set[int]:
    """Those whom this player has blocked, and those who have blocked them."""
    blocks = Block.objects.filter(Q(player=player) | Q(blocked=player))
    return {each for pair in blocks.values_list("player", "blocked") for each in pair} - {player.pk}


def _take_free_seat(game: Game, player: User, shunned: set[int]) -> bool:
    with changing(game.token) as draft:
        free = [seat for seat in draft.seats if seat.player_id is None]
        welcome = not any(seat.player_id in shunned for seat in draft.people)
        if draft.game.status != Status.WAITING or not free or not welcome:
            return False
        occupy(draft, free[0], player)
    return True
