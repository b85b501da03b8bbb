"""Switching a started game between live and correspondence play, once all its players agree."""

from games.models import MOVE_HOURS, Cause, Game, Status
from games.services.core.editing import edit_table
from games.services.core.errors import LateError, RefusedError
from games.services.core.table import Draft
from games.services.play.opening import check_turns_limit
from games.services.play.turns import drop_proposal, switch_if_agreed

LIVE = 0  # as `hours`


def may_switch(game: Game) -> bool:
    """Whether a game may switch between live and correspondence play.

    It may if it is a started room or club game, unless other tables wait for its result.
    """
    started = game.status in (Status.PLAYING, Status.PAUSED) and game.cause != Cause.ADMIN
    return started and game.policy.hosted and not game.policy.plays_on


def propose(*, token: str, player_id: int, hours: int) -> None:
    """Propose switching a game to correspondence with `hours` a move, or to live play (`LIVE`).

    Repeating the open proposal counts as agreeing to it.
    """
    with edit_table(token) as draft:
        seat, game = draft.own_seat(player_id), draft.game
        if hours not in (LIVE, *MOVE_HOURS):
            raise RefusedError("bad_field", field="hours")
        draft.require(Status.PLAYING, Status.PAUSED)
        if not may_switch(game):
            raise RefusedError("paused_by_admin" if game.cause == Cause.ADMIN else "cannot_switch")
        if hours == (game.move_hours or LIVE):
            raise LateError
        if hours != game.proposed_hours:
            game.proposed_hours, game.proposed_at, game.agreed = hours, draft.now, []
            draft.note("proposes_turns" if hours else "proposes_live", name=seat.name)
        _agree(draft, player_id)


def agree(*, token: str, player_id: int, hours: int) -> None:
    """Agree to a proposed switch to or from correspondence play, if it is still for `hours`."""
    with edit_table(token) as draft:
        draft.own_seat(player_id)
        if draft.game.proposed_hours != hours or not may_switch(draft.game):
            raise LateError
        _agree(draft, player_id)


def decline(*, token: str, player_id: int) -> None:
    """Refuse the proposal to switch to or from correspondence play, or withdraw one's own."""
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        if draft.game.proposed_hours is not None:
            drop_proposal(draft.game)
            draft.note("declines_switch", name=seat.name)


def _agree(draft: Draft, player_id: int) -> None:
    game = draft.game
    if player_id not in game.agreed:
        if not game.by_turns:
            check_turns_limit(player_id)
        game.agreed = [*game.agreed, player_id]
    switch_if_agreed(draft)
