"""What must next happen at a table if no person acts, and when."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from games import rules
from games.models import Cause, Seat, Status

from . import timing
from .table import Table

ROOM_LIFE = timedelta(days=1)
PAUSE_LIFE = timedelta(days=30)
RATED_LIFE = timedelta(days=7)  # of a rated game against computers, since its last move
DESERTED_LIFE = timedelta(minutes=10)
EVENT_WAIT = timedelta(minutes=2)  # for a table that everyone has gone from
PAUSED_EVENT_WAIT = timedelta(minutes=30)
RELOAD_GRACE = timedelta(seconds=3)
PAGE_LOAD_GRACE = timedelta(seconds=8)
SLOWEST_PAGE = timedelta(minutes=1)
HOST_GRACE = timedelta(minutes=2)  # long enough to send the link from another app
CLAIM_LIFE = timedelta(minutes=5)
THINK_AHEAD = timedelta(seconds=1)


class Task(Enum):
    COMPUTER_MOVE = auto()
    TIMEOUT = auto()
    FOREGONE_MOVE = auto()
    NEXT_ROUND = auto()
    START = auto()
    FREE_SEAT = auto()
    NEW_HOST = auto()
    DROP_CLAIM = auto()
    PLAY_ON = auto()
    EXPIRE = auto()


class Duty(NamedTuple):
    at: datetime
    task: Task
    seat: int = 0

    @property
    def wakes_at(self) -> datetime:
        """A computer thinks during the pause that its move has anyway."""
        return self.at - THINK_AHEAD if self.task is Task.COMPUTER_MOVE else self.at


def next_duty(table: Table) -> Duty | None:
    if not table.game.is_open or table.game.stuck:
        return None
    return min(_duties(table), key=lambda duty: duty.at, default=None)


def next_due(table: Table) -> datetime | None:
    duty = next_duty(table)
    return duty.wakes_at if duty else None


def successor(table: Table) -> Seat | None:
    """Who would take over as host."""
    others = (seat for seat in table.people if seat.player_id != table.game.host_id)
    return next((seat for seat in others if not seat.is_missing), None)


def _duties(table: Table) -> Iterator[Duty]:
    game = table.game
    if game.status == Status.PLAYING:
        yield from _in_play(table)
    elif game.status == Status.WAITING and game.policy.listed:
        yield from _matching(table)
    elif game.status == Status.WAITING:
        yield Duty(game.turn_from + ROOM_LIFE, Task.EXPIRE)
    elif game.cause != Cause.ADMIN:
        life = DESERTED_LIFE if game.policy.listed else PAUSE_LIFE
        yield Duty(game.turn_from + life, Task.EXPIRE)

    if game.policy.hosted:
        yield from _in_a_room(table)
    if game.policy.plays_on and game.cause != Cause.ADMIN:
        yield from _deserted(table)


def _deserted(table: Table) -> Iterator[Duty]:
    """With no clocks, or in a pause, nobody times out, so closed pages count as being away."""
    awaited = [seat for seat in table.people if seat.played_by_person]
    gone = [seat.offline_since for seat in awaited if seat.offline_since]
    is_paused = table.game.status == Status.PAUSED
    if len(gone) == len(awaited) and (awaited or is_paused):
        wait = PAUSED_EVENT_WAIT if is_paused else EVENT_WAIT
        yield Duty(max([table.game.turn_from, *gone]) + wait, Task.PLAY_ON)


def _in_a_room(table: Table) -> Iterator[Duty]:
    host = table.seat_of(table.game.host_id)
    if host and host.offline_since and table.game.status != Status.PAUSED and successor(table):
        yield Duty(host.offline_since + HOST_GRACE, Task.NEW_HOST)
    for seat in table.seats:
        if seat.claimed_at:
            yield Duty(seat.claimed_at + CLAIM_LIFE, Task.DROP_CLAIM, seat.index)


def _in_play(table: Table) -> Iterator[Duty]:
    begun = table.game.turn_from
    if table.game.is_rated_solo:
        yield Duty(begun + RATED_LIFE, Task.EXPIRE)
    if table.phase == rules.Phase.SCORE:
        readers = (seat for seat in table.seats if seat.played_by_person)
        if all(seat.continued_round == table.game.round_number for seat in readers):
            yield Duty(begun, Task.NEXT_ROUND)
        elif closes := timing.score_sheet_closes(table):
            yield Duty(closes, Task.NEXT_ROUND)
    for index in table.to_act:
        seat = table.seats[index]
        if table.foregone:
            pause = timing.pause(table, timing.FOREGONE_CARD_PAUSE)
            yield Duty(begun + pause, Task.FOREGONE_MOVE, index)
        elif not seat.played_by_person:
            pause = timing.pause(table, timing.COMPUTER_PAUSE * (table.phase != rules.Phase.PASS))
            yield Duty(begun + pause, Task.COMPUTER_MOVE, index)
        elif length := timing.clock_length(table, seat):
            yield Duty(begun + length, Task.TIMEOUT, index)


def _matching(table: Table) -> Iterator[Duty]:
    """The deal waits a moment for a closed socket, which may be a reload."""
    gone = [(seat.offline_since, seat) for seat in table.people if seat.offline_since]
    for since, seat in gone:
        grace = RELOAD_GRACE
        if seat.arriving:  # a slow page may take as long as the table would wait anyway
            grace = min(max(timing.match_starts(table) - since, PAGE_LOAD_GRACE), SLOWEST_PAGE)
        yield Duty(since + grace, Task.FREE_SEAT, seat.index)
    if not gone:
        full = len(table.people) == len(table.seats)
        yield Duty(table.game.turn_from if full else timing.match_starts(table), Task.START)
