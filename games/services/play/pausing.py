"""Pausing and resuming a game."""

from games.models import Attendance, Cause, Status
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.table import Draft

from .attendance import apply_attendance, mark_present


def pause_game(*, token: str, player_id: int) -> None:
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        if not draft.game.policy.hosted:
            raise RefusedError("pause_needs_friends")
        if draft.game.by_turns:
            raise RefusedError("not_by_turns")
        suspend_play(draft, Cause.PLAYER)
        draft.game.asked_by = seat.index
        draft.note("person_paused", name=seat.name)


def resume_game(*, token: str, player_id: int) -> None:
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require(Status.PAUSED)
        if draft.game.cause == Cause.ADMIN:
            raise RefusedError("paused_by_admin")
        if seat.attendance == Attendance.AWAY:
            mark_present(draft, seat)
        if draft.game.status == Status.PAUSED:
            resume_play(draft)
        draft.note("person_resumed", name=seat.name)


def suspend_play(draft: Draft, cause: Cause) -> None:
    draft.require(Status.PLAYING)
    draft.game.status, draft.game.cause, draft.game.turn_from = Status.PAUSED, cause, draft.now


def resume_play(draft: Draft) -> None:
    """Resume a paused game. The player whose turn it is gets their full time again."""
    draft.require(Status.PAUSED)
    draft.game.status, draft.game.cause, draft.game.turn_from = Status.PLAYING, "", draft.now
    if draft.game.by_turns:
        draft.game.acted_at = draft.now
    apply_attendance(draft)
