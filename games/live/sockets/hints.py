"""Computes a hint in a background task, and saves it."""

from contextlib import suppress

from games.bots import PLAIN_LEVEL
from games.bots.reasons import reason
from games.live.runtime import advice_worker, bot_workers, database
from games.models import Game
from games.rules import SeatView
from games.rules.messages.message import Message
from games.services.core.errors import LateError, RefusedError
from games.services.play import hints

_hints_in_progress: set[tuple[str, int, str]] = set()


async def give_hint(token: str, player_id: int, turn: str, view: SeatView) -> None:
    """Compute and save a hint, unless the same one is already being computed."""
    request = (token, player_id, turn)
    if request in _hints_in_progress:
        return
    _hints_in_progress.add(request)
    try:
        await _find_hint(token, player_id, turn, view)
    finally:
        _hints_in_progress.remove(request)


async def _find_hint(token: str, player_id: int, turn: str, view: SeatView) -> None:
    """Compute a hint and save it, unless the player has moved meanwhile.

    If the search fails, Medium gives the hint, and it does not count against the player's hints.
    """
    is_choice = len(view.legal) != 1
    advice = await advice_worker.adviser.advise(view, player_id=player_id) if is_choice else None
    cards = advice.cards if advice else await bot_workers.pool.choose(PLAIN_LEVEL, view)
    why = advice.reason if advice else reason(view, cards)
    if advice is None and is_choice:
        why = Message("why", first=Message("why_hurried"), second=why)
    with suppress(LateError, RefusedError, Game.DoesNotExist):
        await database.write(
            hints.give_hint,
            token=token,
            player_id=player_id,
            turn=turn,
            cards=cards,
            why=why,
            free=advice is None,
        )
