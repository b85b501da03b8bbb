"""Chooses the worker processes to start ahead of time for a player's table."""

from collections.abc import Callable

from games.bots import FAST_LEVELS
from games.live.runtime import advice_worker, bot_workers
from games.models import Status
from games.services.core.table import Table


def warm_ups_for(table: Table) -> list[Callable[[], None]]:
    """Return the functions that keep this table's workers running. Call them on the event loop."""
    game, adviser = table.game, advice_worker.adviser
    if game.status != Status.PLAYING:
        return []
    has_computers = not all(seat.played_by_person for seat in table.seats)
    needed = {
        bot_workers.pool.keep_ready: has_computers and game.level not in FAST_LEVELS,
        # A site whose players take no hints is spared the process.
        adviser.keep_ready: game.coach_on or (game.hints_allowed and adviser.has_been_asked),
    }
    return [warm_up for warm_up, is_needed in needed.items() if is_needed]
