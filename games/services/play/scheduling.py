"""The scheduler's services: claiming games that are due, and performing their timed actions."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games import bots, rules
from games.models import Attendance, BotIncident, Cause, Chooser, Game, MoveKind, Seat, Status
from games.rules.messages.message import Message
from games.rules.standing import best_moon_choice
from games.services.core import timing
from games.services.core.database import leases
from games.services.core.deadlines import Deadline, Task, next_deadline, next_due, next_host
from games.services.core.editing import edit_table
from games.services.core.table import Draft, Table
from games.services.results.ending import abandon_game

from .attendance import count_timeout, drop_claim, mark_away, transfer_host
from .bot_incidents import record_incident
from .dealing import deal_round, start_game
from .moves import make_move, play_automatic_card
from .pausing import resume_play
from .seating import drop_from_queue
from .turns import drop_proposal

LEASE = timedelta(seconds=6)
CLAIMS_AT_ONCE = 50
FAILURES_UNTIL_STUCK = 4
MOST_QUICK_STEPS = 6  # in one transaction, which holds SQLite's lock against people's moves

CHOOSERS = {
    Task.COMPUTER_MOVE: Chooser.COMPUTER,
    Task.TIMEOUT: Chooser.CLOCK,
    Task.OVERDUE_MOVE: Chooser.OVERDUE,
    Task.FOREGONE_MOVE: Chooser.FOREGONE,
}


class Choice(NamedTuple):
    """The cards that a computer has chosen for a position."""

    view: rules.SeatView
    cards: rules.Cards


class Claims(NamedTuple):
    tokens: list[str]
    next_due: datetime | None


def claim_due(*, horizon: timedelta) -> Claims:
    """Claim the games that have a timed action due. Return them, and when the next is due."""
    now = timezone.now()
    soon = Game.objects.filter(due_at__lte=now + horizon).order_by("due_at")
    upcoming = list(soon.values_list("token", "due_at")[: CLAIMS_AT_ONCE + 1])
    due = [(token, at) for token, at in upcoming[:CLAIMS_AT_ONCE] if at and at <= now]
    claimed = []
    if due:
        with transaction.atomic():
            claimed = [
                token
                for token, at in sorted(due)  # one order of locks for every process
                if leases.take(Game.objects.filter(token=token), seen=at, length=LEASE)
            ]
    return Claims(claimed, upcoming[len(due)][1] if len(upcoming) > len(due) else None)


def release(*, table: Table) -> None:
    """Give up the scheduler's claim on a game by restoring its due time, unless it has changed."""
    unchanged = {"version": table.game.version, "private_version": table.private_version}
    Game.objects.filter(pk=table.game.pk, **unchanged).update(due_at=next_due(table))


def perform(*, token: str, turn: str, deadline: Deadline, cards: rules.Cards = ()) -> None:
    """Carry out a scheduled action, such as a computer's move, unless the game has moved on."""
    with edit_table(token) as draft:
        if (turn, deadline) != (draft.turn, next_deadline(draft)):
            return
        seat = draft.seats[deadline.seat]
        match deadline.task:
            case Task.NEXT_ROUND:
                deal_round(draft)
            case Task.START:
                start_game(draft)
            case Task.FREE_SEAT:
                drop_from_queue(draft, seat)
            case Task.NEW_HOST:
                transfer_host(draft, next_host(draft))
            case Task.DROP_CLAIM:
                drop_claim(seat)
            case Task.PLAY_ON:
                _play_on(draft)
            case Task.EXPIRE:
                abandon_game(draft, Cause.EXPIRED)
            case Task.REMIND:
                draft.game.reminded_turn = turn
            case Task.DROP_PROPOSAL:
                drop_proposal(draft.game)
            case _:
                _move_for(draft, seat, deadline.task, cards)


@transaction.atomic
def perform_quick_steps(*, token: str, chosen: Sequence[Choice] = ()) -> None:
    """At a table with no people, deal, and make the next few moves that need no thought.

    Those are forced, foregone or already `chosen`. One commit for them all costs far less than a
    lease and a commit for each.
    """
    for _ in range(MOST_QUICK_STEPS):
        with edit_table(token) as draft:
            deadline = next_deadline(draft)
            if draft.people or deadline is None or deadline.at > draft.now:
                return
            if deadline.task is Task.NEXT_ROUND:
                deal_round(draft)
            elif (cards := _quick_choice(draft, deadline, chosen)) is not None:
                _move_for(draft, draft.seats[deadline.seat], deadline.task, cards)
            else:
                return


def _quick_choice(table: Table, deadline: Deadline, chosen: Sequence[Choice]) -> rules.Cards | None:
    if deadline.task not in (Task.COMPUTER_MOVE, Task.FOREGONE_MOVE):
        return None
    if table.phase == rules.Phase.MOON:
        return ()
    view = table.view(deadline.seat)
    if table.foregone or len(view.legal) == 1:
        return view.legal[:1]
    return next((choice.cards for choice in chosen if choice.view == view), None)


def level_for(table: Table, deadline: Deadline) -> str:
    """Return the level of the computer that chooses the cards for a deadline's move."""
    is_own_move = deadline.task is Task.COMPUTER_MOVE or table.game.policy.contest
    return table.game.level if is_own_move else bots.PLAIN_LEVEL


def repeats_computer_moves(game: Game) -> bool:
    """Whether this game's computers must reuse their moves from other games with the same deals."""
    return game.policy.contest or (game.policy.duplicate and not game.policy.shared)


def _move_for(draft: Draft, seat: Seat, task: Task, cards: rules.Cards) -> None:
    if task is Task.AUTOMATIC_MOVE:
        play_automatic_card(draft, seat)
        return
    if task is Task.TIMEOUT and seat.is_bot:
        seconds = round(timing.bot_time(draft, seat).total_seconds(), 2)
        seconds = int(seconds) if seconds.is_integer() else seconds
        _log(draft, seat, BotIncident.Kind.TIMEOUT, Message("bot_timed_out", seconds=seconds))
    make_move(draft, seat.index, *_as_move(draft, cards), CHOOSERS[task])
    if task is Task.TIMEOUT:
        count_timeout(draft, seat)
        if seat.is_bot and seat.attendance == Attendance.AWAY:
            _log(draft, seat, BotIncident.Kind.STAND_IN, Message("bot_stood_in"))
    elif task is Task.OVERDUE_MOVE:
        seat.timeouts_in_a_row += 1
        draft.tell("timed_out", seat=seat.index)


def _log(draft: Draft, seat: Seat, kind: BotIncident.Kind, message: Message) -> None:
    assert seat.player_id
    record_incident(bot_id=seat.player_id, game=draft.game, kind=kind, message=message)


def _play_on(draft: Draft) -> None:
    for seat in draft.people:
        if seat.played_by_person:
            mark_away(draft, seat)
    if draft.game.status == Status.PAUSED:
        resume_play(draft)


def _as_move(draft: Draft, cards: rules.Cards) -> tuple[MoveKind, str]:
    if draft.round and draft.phase == rules.Phase.MOON:
        return MoveKind.MOON, best_moon_choice(draft.standing, draft.round)
    return MoveKind(draft.phase), rules.format_cards(cards)


@transaction.atomic
def record_failure(*, token: str) -> None:
    """Count a failure of a game's timed action, and retry it. After too many, mark it as stuck."""
    games = Game.objects.open().filter(token=token)
    games.update(failures=F("failures") + 1, due_at=timezone.now() + timedelta(seconds=1))
    games.filter(failures__gte=FAILURES_UNTIL_STUCK).update(
        stuck=True, due_at=None, version=F("version") + 1
    )
