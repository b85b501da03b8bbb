"""A puzzle and its answer. Reading one needs neither numpy nor the weights."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from games.bots import reasons
from games.bots.estimates import Estimate, find
from games.bots.review.judging import position
from games.rules import Cards, IllegalMoveError, Round, SeatView, Standing
from games.rules.messages.message import Message


class Theme(StrEnum):
    PASS = "pass"  # noqa: S105
    DUCKING = "ducking"
    QUEEN = "queen"
    STOP = "stop"
    MOON = "moon"
    ENDGAME = "endgame"
    CHIPS = "chips"
    PARTNERS = "partners"


@dataclass(frozen=True)
class Puzzle(ABC):
    """A puzzle: a position in which one seat must choose a card to play, or cards to pass."""

    key: str
    standing: Standing
    round: Round  # finished, and with every hand
    seat: int
    at: int
    right: tuple[Cards, ...]  # the best answer first
    given: Cards  # the part of a pass that is chosen already

    @cached_property
    def view(self) -> SeatView:
        return SeatView.of(position(self.round, self.at), self.standing, self.seat)

    def read_answer(self, cards: Cards) -> Cards:
        """Check that an answer is legal, and return it with any cards that the puzzle supplies.

        An illegal answer raises `IllegalMoveError`.
        """
        chosen, now = tuple(sorted({*cards, *self.given})), position(self.round, self.at)
        if now.board is None:
            now.pass_cards(self.seat, chosen)
        elif len(chosen) == 1:
            now.play(self.seat, *chosen)
        else:
            raise IllegalMoveError(Message("puzzle_pick_one"))
        return chosen

    @abstractmethod
    def reason(self) -> Message:
        """The reason for the best answer."""

    @abstractmethod
    def drawback(self, wrong: Cards) -> Message | None:
        """The drawback of a wrong answer, if one is known."""

    @abstractmethod
    def cost(self, wrong: Cards) -> float:
        """Return how many points or chips worse a wrong answer is than the best one."""

    @abstractmethod
    def line(self) -> Round:
        """Return the puzzle's round, played to its end after the best answer."""


@dataclass(frozen=True)
class PublicPuzzle(Puzzle):
    """A puzzle that comes with the site. Its explanations are built from stored estimates."""

    themes: tuple[Theme, ...]
    rating: int  # before anyone has answered it
    estimates: tuple[Estimate, ...]  # of every answer, by their worth

    def reason(self) -> Message:
        best = self.right[0]
        wrong = (each for each in self.estimates if each.cards not in self.right)
        return reasons.reason(self.view, best, [find(self.estimates, best), *wrong])

    def drawback(self, wrong: Cards) -> Message | None:
        """Return the drawback of a wrong answer, without repeating what `reason` has said."""
        said = reasons.drawback(self.view, wrong, self.right[0], self.estimates)
        if said == self.reason():
            return None
        if said.code != "why":
            return self._without_repeated_aim(said)
        next_best = next(each for each in self.estimates if each.cards not in self.right)
        fact = said["first"]
        is_new = (
            fact not in (self.reason(), self.reason().params.get("first"))
            and fact.code != "why_worse"
        )
        if find(self.estimates, wrong).gap > next_best.gap:
            return self._without_repeated_aim(said)
        return self._without_repeated_aim(fact) if is_new else None

    def _without_repeated_aim(self, said: Message) -> Message:
        is_repeated = reasons.aim_of(said) == reasons.aim_of(self.reason())
        return reasons.without_aim(said) if is_repeated else said

    def cost(self, wrong: Cards) -> float:
        return find(self.estimates, wrong).gap

    def line(self) -> Round:
        return self.round
