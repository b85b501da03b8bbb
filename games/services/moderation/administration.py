"""Administrators' actions on a game."""

import logging

from django.db import DatabaseError

from accounts.models import User
from games.models import Cause, EndReason, Game, Seat, Status
from games.models.policy import kinds_that_are
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.refreshing import tokens_of
from games.services.core.table import Draft
from games.services.play.pausing import resume_play, suspend_play
from games.services.play.seating import vacate
from games.services.results.ending import abandon_game

logger = logging.getLogger(__name__)


def pause(*, token: str) -> None:
    """Pause a game so that only an administrator can resume it, even if a player had paused it."""
    with edit_table(token) as draft:
        if draft.game.status == Status.PAUSED and draft.game.cause != Cause.ADMIN:
            draft.game.cause = Cause.ADMIN
        else:
            suspend_play(draft, Cause.ADMIN)
        draft.note("admin_paused")


def resume(*, token: str) -> None:
    with edit_table(token) as draft:
        resume_play(draft)
        draft.note("admin_resumed")


def hand_over(*, token: str, player_id: int) -> None:
    """Give this player's seat to a computer. The game ends if no person is left in it."""
    with edit_table(token) as draft:
        draft.require_open()
        seat = draft.seat_of(player_id)
        if seat is None:
            raise RefusedError("player_gone")
        _unseat(draft, seat)


def end(*, token: str) -> None:
    with edit_table(token, salvage=True) as draft:
        abandon_game(draft, Cause.ADMIN)
        draft.note("admin_ended")


def retry(*, token: str) -> None:
    with edit_table(token) as draft:
        if not draft.game.stuck:
            raise RefusedError("not_stuck")
        draft.game.stuck, draft.game.turn_from = False, draft.now
        draft.note("admin_retried")


def send_notice(*, token: str, text: str) -> None:
    with edit_table(token) as draft:
        draft.tell("notice", text=text)


def unseat_suspended(user: User, **_: object) -> None:
    """Remove a suspended user from their shared games. Games against computers are kept."""
    games = Game.objects.open().seating(user).filter(kind__in=kinds_that_are("shared"))
    for token in tokens_of(games):
        try:
            with edit_table(token) as draft:
                if draft.game.is_open and (seat := draft.seat_of(user.pk)):
                    _unseat(draft, seat)
        except DatabaseError:
            raise
        except Exception:
            logger.exception("Game %s could not hand over a seat", token)


def _unseat(draft: Draft, seat: Seat) -> None:
    if draft.played_for == [seat]:
        draft.note("admin_ended")
    elif draft.round is None:
        draft.note("admin_freed_seat", name=seat.name)
    else:
        draft.note("admin_handed_over", name=seat.name)
    vacate(draft, seat, EndReason.REMOVED)
