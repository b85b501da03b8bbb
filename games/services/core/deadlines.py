"""Deadlines: the next automatic action at a table, and its time."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from games import rules
from games.models import Cause, Seat, Status

from . import timing
from .plans import automatic_card
from .table import Table

ROOM_LIFE = timedelta(days=1)
PAUSE_LIFE = timedelta(days=30)
RATED_LIFE = timedelta(days=7)  # of a rated game against computers, since its last move
DESERTED_LIFE = timedelta(minutes=10)
BOT_GAME_LIFE = timedelta(minutes=30)  # of a game with no people, once its bots have gone
EVENT_WAIT = timedelta(minutes=2)  # for a table that everyone has gone from
PAUSED_EVENT_WAIT = timedelta(minutes=30)
RELOAD_GRACE = timedelta(seconds=3)
PAGE_LOAD_GRACE = timedelta(seconds=8)
SLOWEST_PAGE = timedelta(minutes=1)
HOST_GRACE = timedelta(minutes=2)  # long enough to send the link from another app
CLAIM_LIFE = timedelta(minutes=5)
THINK_AHEAD = timedelta(seconds=1)
TURNS_LIFE = timedelta(days=30)  # of a game or room by turns, since a person last moved
REMINDER_SHARE = 0.8  # of the time for a move
LIVE_PROPOSAL_LIFE = timedelta(minutes=10)  # those who agreed earlier may have gone


class Task(Enum):
    """A kind of automatic action, such as a computer's move or a timeout."""

    COMPUTER_MOVE = auto()
    TIMEOUT = auto()
    OVERDUE_MOVE = auto()
    AUTOMATIC_MOVE = auto()
    FOREGONE_MOVE = auto()
    REMIND = auto()
    DROP_PROPOSAL = auto()
    NEXT_ROUND = auto()
    START = auto()
    FREE_SEAT = auto()
    NEW_HOST = auto()
    DROP_CLAIM = auto()
    PLAY_ON = auto()
    EXPIRE = auto()


class Deadline(NamedTuple):
    """An action that the scheduler performs at a given time, unless a person acts first."""

    at: datetime
    task: Task
    seat: int = 0

    @property
    def wakes_at(self) -> datetime:
        """The time at which the scheduler starts work: early for a computer's move, to think."""
        return self.at - THINK_AHEAD if self.task is Task.COMPUTER_MOVE else self.at


def next_deadline(table: Table) -> Deadline | None:
    if not table.game.is_open or table.game.stuck:
        return None
    return min(_deadlines(table), key=lambda deadline: deadline.at, default=None)


def next_due(table: Table) -> datetime | None:
    deadline = next_deadline(table)
    return deadline.wakes_at if deadline else None


def next_host(table: Table) -> Seat | None:
    """Return the seat that would replace the host: the first other player present, or None."""
    others = (seat for seat in table.people if seat.player_id != table.game.host_id)
    return next((seat for seat in others if not seat.is_missing), None)


def _deadlines(table: Table) -> Iterator[Deadline]:
    game = table.game
    if game.status == Status.PLAYING:
        yield from _in_play(table)
    elif game.status == Status.WAITING and game.policy.listed:
        yield from _in_matchmaking(table)
    elif game.status == Status.WAITING:
        yield Deadline(game.turn_from + (TURNS_LIFE if game.by_turns else ROOM_LIFE), Task.EXPIRE)
    elif game.cause != Cause.ADMIN:
        life = DESERTED_LIFE if game.policy.listed else PAUSE_LIFE
        if table.bots and not table.people:
            life = BOT_GAME_LIFE
        yield Deadline(game.turn_from + life, Task.EXPIRE)

    if game.policy.hosted:
        yield from _in_a_room(table)
    if game.policy.plays_on and game.cause != Cause.ADMIN:
        yield from _when_deserted(table)


def _when_deserted(table: Table) -> Iterator[Deadline]:
    """Yield the deadline at which computers take over a table whose players are all offline."""
    awaited = [seat for seat in table.people if seat.played_by_person]
    gone = [seat.offline_since for seat in awaited if seat.offline_since]
    is_paused = table.game.status == Status.PAUSED
    if len(gone) == len(awaited) and (awaited or is_paused):
        wait = PAUSED_EVENT_WAIT if is_paused else EVENT_WAIT
        yield Deadline(max([table.game.turn_from, *gone]) + wait, Task.PLAY_ON)


def _in_a_room(table: Table) -> Iterator[Deadline]:
    host = table.seat_of(table.game.host_id)
    if host and host.offline_since and table.game.status != Status.PAUSED and next_host(table):
        yield Deadline(host.offline_since + HOST_GRACE, Task.NEW_HOST)
    for seat in table.seats:
        if seat.claimed_at:
            life = table.game.move_time or CLAIM_LIFE
            yield Deadline(seat.claimed_at + life, Task.DROP_CLAIM, seat.index)
    if table.game.proposed_hours == 0 and table.game.proposed_at:
        yield Deadline(table.game.proposed_at + LIVE_PROPOSAL_LIFE, Task.DROP_PROPOSAL)


def _in_play(table: Table) -> Iterator[Deadline]:
    begun = table.game.turn_from
    if table.game.is_rated_solo:
        yield Deadline(begun + RATED_LIFE, Task.EXPIRE)
    if table.game.by_turns:
        yield Deadline((table.game.acted_at or begun) + TURNS_LIFE, Task.EXPIRE)
    if table.phase == rules.Phase.SCORE:
        readers = (seat for seat in table.people if seat.played_by_person)
        if all(seat.continued_round == table.game.round_number for seat in readers):
            yield Deadline(begun, Task.NEXT_ROUND)
        elif closes := timing.score_sheet_closes(table):
            yield Deadline(closes, Task.NEXT_ROUND)
    for index in table.to_act:
        yield from _for_move(table, index)


def _for_move(table: Table, index: int) -> Iterator[Deadline]:
    begun, seat = table.game.turn_from, table.seats[index]
    if table.foregone:
        pause = timing.pause(table, timing.FOREGONE_CARD_PAUSE)
        yield Deadline(begun + pause, Task.FOREGONE_MOVE, index)
    elif seat.is_bot and (length := timing.clock_length(table, seat)):
        yield Deadline(begun + length, Task.TIMEOUT, index)
    elif seat.is_bot or not seat.played_by_person:  # the engine protocol has no moon choice
        yield Deadline(begun + timing.computer_pause(table), Task.COMPUTER_MOVE, index)
    elif automatic_card(table, seat):
        yield Deadline(begun + timing.automatic_wait(table), Task.AUTOMATIC_MOVE, index)
    elif table.game.by_turns:
        if table.game.reminded_turn != table.turn:
            yield Deadline(begun + table.game.move_time * REMINDER_SHARE, Task.REMIND)
        yield Deadline(table.game.move_due_at, Task.OVERDUE_MOVE, index)
    elif length := timing.clock_length(table, seat):
        yield Deadline(begun + length, Task.TIMEOUT, index)


def _in_matchmaking(table: Table) -> Iterator[Deadline]:
    """Yield a public table's deadlines before it starts: to free offline seats, or to start."""
    gone = [(seat.offline_since, seat) for seat in table.people if seat.offline_since]
    for since, seat in gone:
        grace = RELOAD_GRACE
        if seat.arriving:  # a slow page may take as long as the table would wait anyway
            grace = min(max(timing.match_starts(table) - since, PAGE_LOAD_GRACE), SLOWEST_PAGE)
        yield Deadline(since + grace, Task.FREE_SEAT, seat.index)
    if not gone:
        full = len(table.people) == len(table.seats)
        yield Deadline(table.game.turn_from if full else timing.match_starts(table), Task.START)
