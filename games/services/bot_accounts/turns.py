"""The moves that a bot owes, and its return to a seat that a computer took over."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from games import rules
from games.models import Attendance, Cause, Participant, Seat, Status
from games.services.core import timing
from games.services.core.editing import edit_table
from games.services.core.reading import read_table
from games.services.core.table import Table
from games.services.play.attendance import TIMEOUTS_UNTIL_AWAY, mark_present


class OwedTurn(NamedTuple):
    token: str
    turn: str
    view: rules.SeatView
    due_at: datetime
    with_people: bool


def collect_turns(*, bot_id: int) -> list[OwedTurn]:
    """Give a bot its seats back, and return the moves that it owes, the most urgent first."""
    owed = []
    for table, seat in _open_seats([bot_id]):
        if _may_return(table, seat):
            table = _return_to(table.game.token, bot_id)  # noqa: PLW2901
        if turn := _owed_turn(table, bot_id):
            owed.append(turn)
    return sorted(owed, key=lambda turn: (not turn.with_people, turn.due_at))


def needed_at(table: Table, seat: Seat) -> datetime | None:
    """Return when `collect_turns` next has work for this seat, if the table stays as it is."""
    return table.game.updated_at if _may_return(table, seat) else _asked_at(table, seat)


def next_needed(bot_ids: Collection[int]) -> dict[int, datetime | None]:
    """Return the earliest `needed_at` of each of these bots."""
    earliest: dict[int, datetime | None] = dict.fromkeys(bot_ids)
    for table, seat in _open_seats(bot_ids):
        if seat.player_id and (moment := needed_at(table, seat)):
            earliest[seat.player_id] = min(moment, earliest[seat.player_id] or moment)
    return earliest


def _open_seats(bot_ids: Collection[int]) -> Iterator[tuple[Table, Seat]]:
    # By `ending`, whose index skips the bot's finished games.
    held = Participant.objects.filter(player__in=bot_ids, ending="")
    for bot_id, token in list(held.values_list("player", "game__token")):
        table = read_table(token)
        if seat := table.seat_of(bot_id):
            yield table, seat


def _asked_at(table: Table, seat: Seat) -> datetime | None:
    """Return when the bot is asked for the move that is due: once people have seen the last one."""
    is_due = seat.index in table.to_act and seat.played_by_person and not table.game.stuck
    if is_due and not table.foregone and table.phase != rules.Phase.MOON:
        return table.game.turn_from + timing.computer_pause(table)
    return None


def _owed_turn(table: Table, bot_id: int) -> OwedTurn | None:
    seat = table.seat_of(bot_id)
    asked_at = _asked_at(table, seat) if seat else None
    if seat is None or asked_at is None or asked_at > timezone.now():
        return None
    due_at = asked_at + timing.bot_time(table, seat)
    return OwedTurn(
        table.game.token, table.turn, table.view(seat.index), due_at, bool(table.people)
    )


def _may_return(table: Table, seat: Seat) -> bool:
    """Whether a bot that is away may have its seat back.

    One that came back and missed that move too must wait for the next round. Otherwise a bot that
    asks for turns and never answers would use up its clock on every move.
    """
    game = table.game
    if seat.attendance != Attendance.AWAY or not game.is_open:
        return False
    if game.status == Status.PAUSED:
        return game.cause == Cause.AWAY and not table.people
    is_first_return = seat.timeouts_in_a_row <= TIMEOUTS_UNTIL_AWAY
    return is_first_return or seat.away_since_round < game.round_number


def _return_to(token: str, bot_id: int) -> Table:
    with edit_table(token) as draft:
        if (seat := draft.seat_of(bot_id)) and _may_return(draft, seat):
            missed = seat.timeouts_in_a_row
            mark_present(draft, seat)
            seat.timeouts_in_a_row = missed  # only a move of its own clears them
    return draft
