"""Puzzles made from a player's own mistakes in reviewed games."""

from dataclasses import dataclass
from random import Random
from typing import Self

from games import bots
from games.bots import reasons
from games.bots.review.judging import THE_PASS, Decision, position
from games.rules import Cards, Round, SeatView, Standing
from games.rules.messages.message import Message

from .puzzle import Puzzle

LEAST_COST = 2
"""As a multiple of the smallest loss that is called a mistake."""
LINE_LEVEL = "medium"
"""The level that plays the rest of the round. It is quick enough to run inside a request."""


def makes_a_puzzle(decision: Decision) -> bool:
    """Whether a reviewed decision is a card play that cost enough to become a puzzle.

    Passes are left out, since a review rates only a few.
    """
    return decision.at != THE_PASS and decision.cost >= LEAST_COST * decision.least


@dataclass(frozen=True)
class OwnMistake(Puzzle):
    decision: Decision

    @classmethod
    def of(cls, key: str, standing: Standing, round_: Round, seat: int, decision: Decision) -> Self:
        right = tuple(each.cards for each in decision.choices if decision.is_put_right_by(each))
        return cls(key, standing, round_, seat, decision.at, right, (), decision)

    def reason(self) -> Message:
        """Explain what was wrong with the card that the player chose in the game."""
        made = self.decision
        return made.drawback or reasons.drawback(self.view, made.played, made.better)

    def drawback(self, wrong: Cards) -> Message | None:
        fact = reasons.drawback(self.view, wrong, self.decision.better)
        return fact if wrong != self.decision.played and fact.code.startswith("fact_") else None

    def cost(self, wrong: Cards) -> float:
        return next(each.cost for each in self.decision.choices if each.cards == wrong)

    def line(self) -> Round:
        round_, rng = position(self.round, self.at).play(self.seat, *self.right[0]), Random(0)
        while round_.board and not round_.board.finished:
            view = SeatView.of(round_, self.standing, round_.to_act[0])
            round_ = round_.play(view.seat, *bots.choose(LINE_LEVEL, view, rng))
        return round_
