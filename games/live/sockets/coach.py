"""Computes the coach's strategy and feedback for one socket, in a background task."""

import asyncio
from contextlib import suppress

from games.bots.advice import Advice
from games.live.runtime import advice_worker, database
from games.live.runtime.tasks import spawn
from games.models import Game
from games.rules import Cards, SeatView
from games.services.core.reading import read_table
from games.services.modes import coach


class CoachResponder:
    """Computes the coach's verdicts for one player, one at a time, skipping outdated requests."""

    def __init__(self, token: str, player_id: int) -> None:
        self._token, self._player_id = token, player_id
        self._task: asyncio.Task[None] | None = None
        self._wanted = False
        self._latest: Advice | None = None

    def check_for_question(self) -> None:
        self._wanted = True
        if self._task is None or self._task.done():
            self._task = spawn(self._answer_all())

    async def _answer_all(self) -> None:
        while self._wanted:
            self._wanted = False
            with suppress(Game.DoesNotExist):
                await self._answer()
                await self._name_strategy()

    async def _advise(self, view: SeatView, chosen: Cards = ()) -> Advice | None:
        """Return advice on `view`. The search that named a turn's strategy also judges its card."""
        if not (self._latest and view.board and self._latest.view == view):
            self._latest = await advice_worker.adviser.advise(
                view, chosen, player_id=self._player_id, when_late=self._use_late_advice
            )
        return self._latest

    def _use_late_advice(self, advice: Advice) -> None:
        """A slow machine still names the strategy, if the player has not moved meanwhile."""
        if advice.view.board:
            self._latest = advice
            self.check_for_question()

    async def _name_strategy(self) -> None:
        table = await database.read(read_table, self._token)
        view = coach.view_without_strategy(table, self._player_id)
        if view and (advice := await self._advise(view)):
            await database.write(
                coach.name_strategy, token=self._token, player_id=self._player_id, advice=advice
            )

    async def _answer(self) -> None:
        table = await database.read(read_table, self._token)
        question = coach.open_question(table, self._player_id)
        if question is None:
            return
        advice = await self._advise(question.view, question.feedback.cards)
        # A commit restarts the computer's search, so save only feedback that is shown.
        if not question.needs_no_feedback(advice):
            await database.write(
                coach.answer,
                token=self._token,
                player_id=self._player_id,
                question=question,
                advice=advice,
            )
