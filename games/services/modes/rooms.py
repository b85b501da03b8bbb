"""Friends' rooms: creating one, joining by its code, and the host's actions."""

import unicodedata
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from secrets import SystemRandom
from typing import Self

from django.conf import settings
from django.db import transaction
from django.utils.crypto import get_random_string

from accounts.models import User
from games import rules
from games.models import EndReason, Game, Kind, Pace, Seat, Status
from games.rules.messages.message import Message
from games.services.core.deadlines import PAGE_LOAD_GRACE
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.relations import free_seats
from games.services.core.table import Draft
from games.services.play.arranging import apply_rules, rearrange
from games.services.play.attendance import mark_away
from games.services.play.dealing import start_game
from games.services.play.opening import check_game_limits, check_turns_limit, create_table
from games.services.play.seating import drop_from_queue, occupy, vacate
from games.services.play.turns import set_move_hours

from .solo import DEFAULT_LEVEL

# No character that can be taken for another: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
CODE_ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6
TURNS_ROUNDS = 4


@dataclass(frozen=True)
class RoomSettings:
    level: str
    pace: str
    card_seconds: float | None
    pass_seconds: float | None
    hints_allowed: bool
    move_hours: int | None = None
    table_talk: bool = False

    @classmethod
    def default(cls) -> Self:
        clocks = settings.HEARTS_CARD_SECONDS, settings.HEARTS_PASS_SECONDS
        return cls(DEFAULT_LEVEL, Pace.NORMAL, *clocks, hints_allowed=True)

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(*(getattr(game, field.name) for field in fields(cls)))


def clean_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def new_code() -> str:
    while True:
        code = get_random_string(CODE_LENGTH, CODE_ALPHABET)
        if not Game.objects.filter(code=code).exists():
            return code


@transaction.atomic
def open_room(*, host: User, move_hours: int | None = None) -> Game:
    """Create a friends' room and seat its host. `move_hours` makes it a correspondence game."""
    check_game_limits(host)
    if move_hours:
        check_turns_limit(host.pk)
    room = asdict(replace(RoomSettings.default(), move_hours=move_hours))
    game_rules = rules.Rules(max_rounds=TURNS_ROUNDS) if move_hours else rules.Rules()
    game = create_table(Kind.FRIENDS, game_rules, host=host, code=new_code(), **room)
    with edit_table(game.token) as draft:
        occupy(draft, draft.seats[0], host)
    return draft.game


def join_room(*, token: str, player: User, seat_index: int | None = None) -> None:
    """Seat the player in a room: at `seat_index` if it is given, or else in the first free seat."""
    with edit_table(token) as draft:
        if draft.seat_of(player.pk):
            return
        draft.require_open()
        if player.pk in draft.game.barred:
            raise RefusedError("barred")
        check_game_limits(player)
        if draft.game.by_turns:
            check_turns_limit(player.pk)
        free = free_seats(draft.game, draft.seats, player.pk)
        if draft.game.rules.partners:  # a rematch keeps the sides
            former = Seat.objects.filter(game__rematch=draft.game.pk, player=player).first()
            free.sort(key=lambda each: former is None or each.index != former.index)
        seat = next((each for each in free if seat_index in (None, each.index)), None)
        if seat is None:
            raise RefusedError("seat_taken" if free else "room_full")
        occupy(draft, seat, player)
        draft.note("person_joined", name=player.name)


def configure_room(
    *, token: str, player_id: int, game_rules: rules.Rules, room: RoomSettings
) -> None:
    with edit_table(token) as draft:
        require_host(draft, player_id)
        apply_rules(draft, game_rules)
        if room.move_hours and not draft.game.by_turns:
            check_turns_limit(player_id)
        set_move_hours(draft, room.move_hours)
        for name, value in asdict(room).items():
            setattr(draft.game, name, value)


def swap_seats(*, token: str, player_id: int, first: int, second: int) -> None:
    with edit_table(token) as draft:
        require_host(draft, player_id)
        draft.require(Status.WAITING)
        if max(first, second) >= len(draft.seats):
            raise RefusedError("bad_field", field="first" if first >= second else "second")
        order = list(draft.seats)
        order[first], order[second] = order[second], order[first]
        rearrange(draft, order)


def draw_sides(*, token: str, player_id: int) -> None:
    """As a room's host, shuffle the players' seats, and so their partners, before the game."""
    with edit_table(token) as draft:
        require_host(draft, player_id)
        draft.require(Status.WAITING)
        rearrange(draft, SystemRandom().sample(draft.seats, len(draft.seats)))
        draft.note("sides_drawn")


def set_table_talk(*, token: str, player_id: int, on: bool) -> None:
    """As host, allow or forbid typed chat during the rounds of a game with partners."""
    with edit_table(token) as draft:
        require_host(draft, player_id)
        draft.require_open()
        if draft.game.policy.organised:  # Its host was picked by the deal.
            raise RefusedError("club_sets_table_talk")
        if draft.game.table_talk != on:
            draft.game.table_talk = on
            draft.note("table_talk_on" if on else "table_talk_off")


def remove_person(*, token: str, player_id: int, person_id: int) -> None:
    with edit_table(token) as draft:
        seat = _seat_for_host_action(draft, player_id, person_id)
        draft.require_open()
        if draft.game.policy.organised:  # Its host was picked by the deal, and is a rival.
            raise RefusedError("club_removes")
        if seat.has_person:  # A bot cannot join by itself, and the host may want it back.
            draft.game.barred = [*draft.game.barred, person_id]
        draft.note("person_removed", name=seat.name)
        vacate(draft, seat, EndReason.REMOVED)


def lend_seat(*, token: str, player_id: int, person_id: int) -> None:
    """As host, mark a player as away, so that a computer plays until they come back."""
    with edit_table(token) as draft:
        seat = _seat_for_host_action(draft, player_id, person_id)
        draft.require(Status.PLAYING, Status.PAUSED)
        if draft.game.by_turns:
            raise RefusedError("not_by_turns")
        if seat.played_by_person:
            mark_away(draft, seat)


def may_start(game: Game, seats: Sequence[Seat], player_id: int | None) -> bool:
    """True if the player may start a room's game: its host, or anyone in a full correspondence one.

    The host of a correspondence game may have gone offline long before it fills.
    """
    players = [seat.player_id for seat in seats]
    is_full_by_turns = game.by_turns and all(players)
    return player_id is not None and (
        player_id == game.host_id or (is_full_by_turns and player_id in players)
    )


def start_now(*, token: str, player_id: int) -> None:
    """Start a waiting game at once, for a room's host or anyone waiting at a public table."""
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        if draft.game.status != Status.WAITING:
            return
        if draft.game.policy.hosted:
            if not may_start(draft.game, draft.seats, player_id):
                raise RefusedError("host_only")
        else:
            for other in draft.people:
                since = other.offline_since
                loading = other.arriving and since and draft.now - since < PAGE_LOAD_GRACE
                if since and not loading and other is not seat:
                    drop_from_queue(draft, other)
        start_game(draft)


def start_for(*, token: str, player_id: int, seats: int) -> None:
    """As host, resize a room to fit everyone seated or on its waiting list, and start the game."""
    with edit_table(token) as draft:
        require_host(draft, player_id)
        if seats not in rules.SEAT_COUNTS:
            raise RefusedError("bad_field", field="seats")
        if draft.game.status != Status.WAITING:
            return
        if seats != (people := len(draft.players) + len(draft.waitlist)):
            raise RefusedError("company_changed", people=people)
        apply_rules(draft, _resized(draft.game.rules, seats))
        start_game(draft)


def resize(*, token: str, player_id: int, seats: int) -> None:
    """As host, change a room's number of seats without starting, so teams can be arranged."""
    with edit_table(token) as draft:
        require_host(draft, player_id)
        apply_rules(draft, _resized(draft.game.rules, seats))


def _resized(game_rules: rules.Rules, seats: int) -> rules.Rules:
    try:
        return game_rules.with_seats(seats)
    except rules.MalformedError as error:
        raise RefusedError(error.message or Message("bad_field", field="seats")) from None


def require_host(draft: Draft, player_id: int) -> None:
    if not draft.game.policy.hosted or draft.game.host_id != player_id:
        raise RefusedError("host_only")


def _seat_for_host_action(draft: Draft, host_id: int, person_id: int) -> Seat:
    require_host(draft, host_id)
    seat = draft.seat_of(person_id)
    if seat is None or person_id == host_id:
        raise RefusedError("not_at_table")
    return seat
