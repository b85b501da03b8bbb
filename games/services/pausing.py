"""Stopping a game and taking it up again."""

from games.models import Attendance, Cause, Kind, Status

from .door import changing
from .errors import RefusedError
from .table import Draft


def pause_game(*, token: str, player_id: int) -> None:
    with changing(token) as draft:
        seat = draft.own_seat(player_id)
        if draft.game.kind != Kind.FRIENDS:
            raise RefusedError("Only a game with friends can be paused")
        suspend_play(draft, Cause.PLAYER)
        draft.game.asked_by = seat.index
        draft.note(f"{seat.name} paused the game.")


def resume_game(*, token: str, player_id: int) -> None:
    with changing(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require(Status.PAUSED)
        if draft.game.cause == Cause.ADMIN:
            raise RefusedError("An administrator paused this game, and only one can resume it")
        if seat.attendance == Attendance.AWAY:
            seat.attendance, seat.timeouts_in_a_row = Attendance.PRESENT, 0
        resume_play(draft)
        draft.note(f"{seat.name} resumed the game.")


def suspend_play(draft: Draft, cause: Cause) -> None:
    draft.require(Status.PLAYING)
    draft.game.status, draft.game.cause, draft.game.turn_from = Status.PAUSED, cause, draft.now


def resume_play(draft: Draft) -> None:
    """Whoever is to move gets a fresh clock."""
    draft.require(Status.PAUSED)
    draft.game.status, draft.game.cause, draft.game.turn_from = Status.PLAYING, "", draft.now
    wait_if_deserted(draft)


def wait_if_deserted(draft: Draft) -> None:
    """Computers do not play on to an empty room."""
    deserted = all(seat.attendance == Attendance.AWAY for seat in draft.people)
    if deserted and draft.game.status == Status.PLAYING:
        suspend_play(draft, Cause.AWAY)
