"""Gets hints and the coach's answers for one socket, beside its actions and never in their way."""

import asyncio
from contextlib import suppress

from games.bots.reasons import reason
from games.live.runtime import advice_worker, bot_workers, database
from games.live.runtime.tasks import spawn
from games.models import Game
from games.rules import SeatView
from games.rules.messages.message import Message
from games.services.core.errors import LateError, RefusedError
from games.services.core.reading import read_table
from games.services.modes import coach
from games.services.play import hints

_hints_under_way: set[tuple[str, int, str]] = set()


async def give_hint(token: str, player_id: int, turn: str, view: SeatView) -> None:
    """Asking again while it is being worked out starts no second search."""
    request = (token, player_id, turn)
    if request in _hints_under_way:
        return
    _hints_under_way.add(request)
    try:
        await _find_hint(token, player_id, turn, view)
    finally:
        _hints_under_way.remove(request)


async def _find_hint(token: str, player_id: int, turn: str, view: SeatView) -> None:
    """One that comes after its player has chosen is dropped. That, and Medium's, cost nothing."""
    advice = await advice_worker.advise(view, player_id=player_id) if len(view.legal) != 1 else None
    cards = advice.cards if advice else await bot_workers.choose(bot_workers.PLAIN_LEVEL, view)
    why = advice.reason if advice else reason(view, cards)
    if advice is None and len(view.legal) != 1:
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


class Consultation:
    """One question at a time, and of those that came meanwhile only the latest."""

    def __init__(self, token: str, player_id: int) -> None:
        self._token, self._player_id = token, player_id
        self._task: asyncio.Task[None] | None = None
        self._wanted = False

    def look_again(self) -> None:
        self._wanted = True
        if self._task is None or self._task.done():
            self._task = spawn(self._answer_all())

    async def _answer_all(self) -> None:
        while self._wanted:
            self._wanted = False
            with suppress(Game.DoesNotExist):
                await self._answer()

    async def _answer(self) -> None:
        table = await database.read(read_table, self._token)
        question = coach.open_question(table, self._player_id)
        if question is None:
            return
        advice = await advice_worker.advise(
            question.view, question.feedback.cards, player_id=self._player_id
        )
        # Every commit makes the computer that is to move think again, so silence is not stored.
        if not question.needs_no_feedback(advice):
            await database.write(
                coach.answer,
                token=self._token,
                player_id=self._player_id,
                question=question,
                advice=advice,
            )
