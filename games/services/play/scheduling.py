"""The scheduler's services: claiming games that are due, and performing their timed actions."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games import rules
from games.models import Cause, Chooser, Game, MoveKind, Seat, Status
from games.rules.standing import best_moon_choice
from games.services.core.database import leases
from games.services.core.deadlines import Deadline, Task, next_deadline, next_due, next_host
from games.services.core.editing import edit_table
from games.services.core.table import Draft, Table
from games.services.results.ending import abandon_game

from .attendance import count_timeout, drop_claim, mark_away, transfer_host
from .dealing import deal_round, start_game
from .moves import make_move, play_automatic_card
from .pausing import resume_play
from .seating import drop_from_queue
from .turns import drop_proposal

LEASE = timedelta(seconds=6)
CLAIMS_AT_ONCE = 50
FAILURES_UNTIL_STUCK = 4

CHOOSERS = {
    Task.COMPUTER_MOVE: Chooser.COMPUTER,
    Task.TIMEOUT: Chooser.CLOCK,
    Task.OVERDUE_MOVE: Chooser.OVERDUE,
    Task.FOREGONE_MOVE: Chooser.FOREGONE,
}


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


def _move_for(draft: Draft, seat: Seat, task: Task, cards: rules.Cards) -> None:
    if task is Task.AUTOMATIC_MOVE:
        play_automatic_card(draft, seat)
        return
    make_move(draft, seat.index, *_as_move(draft, cards), CHOOSERS[task])
    if task is Task.TIMEOUT:
        count_timeout(draft, seat)
    elif task is Task.OVERDUE_MOVE:
        seat.timeouts_in_a_row += 1
        draft.tell("timed_out", seat=seat.index)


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
