"""Computes the coach's feedback for one socket, in a background task."""

import asyncio
from contextlib import suppress

from games.live.runtime import advice_worker, database
from games.live.runtime.tasks import spawn
from games.models import Game
from games.services.core.reading import read_table
from games.services.modes import coach


class CoachResponder:
    """Computes the coach's verdicts for one player, one at a time, skipping outdated requests."""

    def __init__(self, token: str, player_id: int) -> None:
        self._token, self._player_id = token, player_id
        self._task: asyncio.Task[None] | None = None
        self._wanted = False

    def check_for_question(self) -> None:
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
        advice = await advice_worker.adviser.advise(
            question.view, question.feedback.cards, player_id=self._player_id
        )
        # A commit restarts the computer's search, so save only feedback that is shown.
        if not question.needs_no_feedback(advice):
            await database.write(
                coach.answer,
                token=self._token,
                player_id=self._player_id,
                question=question,
                advice=advice,
            )
