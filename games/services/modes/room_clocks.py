"""The time limits that a room's host can choose from."""

from django.conf import settings

from games.models import MOVE_HOURS, Status
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError

from .rooms import require_host

CLOCK_FACTORS = {"usual": 1, "longer": 3, "longest": 9, "none": None}


def clock_seconds(name: str) -> tuple[float, float] | tuple[None, None]:
    """Return the seconds allowed for (a card, the pass) under a named time limit, or two Nones."""
    if factor := CLOCK_FACTORS.get(name):
        return factor * settings.HEARTS_CARD_SECONDS, factor * settings.HEARTS_PASS_SECONDS
    return None, None


def set_time_limit(*, token: str, player_id: int, limit: str) -> None:
    """As a room's host, set the time limit for moves before the game starts.

    `limit` is a key of `CLOCK_FACTORS`, or in a correspondence game the hours allowed for a move.
    """
    with edit_table(token) as draft:
        require_host(draft, player_id)
        draft.require(Status.WAITING)
        game = draft.game
        if limit not in (map(str, MOVE_HOURS) if game.by_turns else CLOCK_FACTORS):
            raise RefusedError("bad_field", field="limit")
        if game.by_turns:
            game.move_hours = int(limit)
        else:
            game.card_seconds, game.pass_seconds = clock_seconds(limit)
