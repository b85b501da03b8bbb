"""The coach's verdict on the latest pass or card that a player chose or asked about.

It is stored with its position in the round, and shown only while that still matches the game.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from games.bots.advice import Advice
from games.bots.knowledge.goals import goal_of
from games.bots.review.judging import THE_PASS
from games.models import Seat
from games.rules import Cards, SeatView, format_cards, parse_cards
from games.rules.messages.message import Message
from games.rules.stored_messages import read_message, write_message

from .hints import current_hint

MISTAKE_THRESHOLD = 4
"""Times the smallest loss that a review calls a mistake: 2 points, or a tenth of the pool."""


class Verdict(StrEnum):
    AWAITED = "awaited"
    LATE = "late"
    BEST = "best"
    PLAYABLE = "playable"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Feedback:
    """One choice of cards, its position, and the coach's verdict on it."""

    round_number: int
    plays: Cards | None  # before the choice; None for the pass
    cards: Cards
    made: bool  # or only asked about
    verdict: Verdict = Verdict.AWAITED
    better: Cards = ()
    reason: Message | None = None
    practice: str = ""  # the token of the game in which it is tried again

    @classmethod
    def on(cls, view: SeatView, cards: Cards, *, made: bool) -> Self:
        plays = view.board.plays if view.board else None
        return cls(view.round_number, plays, tuple(sorted(cards)), made)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        return cls(
            stored["round"],
            None if stored["plays"] is None else parse_cards(stored["plays"]),
            parse_cards(stored["cards"]),
            stored["made"],
            Verdict(stored["verdict"]),
            parse_cards(stored["better"]),
            read_message(stored["reason"]),
            stored["practice"],
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "round": self.round_number,
            "plays": None if self.plays is None else format_cards(self.plays),
            "cards": format_cards(self.cards),
            "made": self.made,
            "verdict": self.verdict.value,
            "better": format_cards(self.better),
            "reason": write_message(self.reason),
            "practice": self.practice,
        }

    @property
    def at(self) -> int:
        return THE_PASS if self.plays is None else len(self.plays)

    @property
    def name(self) -> str:
        """An id of this choice, so that a take-back button cannot act on a later one."""
        return f"{self.round_number}.{self.at}.{format_cards(self.cards)}"

    def is_open(self, view: SeatView) -> bool:
        """True if the seat has yet to make the decision that this feedback is about."""
        plays = view.board.plays if view.board else None
        undecided = view.board is not None or not view.passed
        return (self.round_number, self.plays) == (view.round_number, plays) and undecided

    def was_played(self, view: SeatView) -> bool:
        """True if the choice was made and has not been taken back."""
        if not self.made or self.round_number != view.round_number:
            return False
        if self.plays is None:
            return view.passed == self.cards
        return bool(view.board and view.board.plays[: self.at + 1] == self.plays + self.cards)

    def judged(self, advice: Advice | None) -> Self:
        if advice is None:
            return replace(self, verdict=Verdict.LATE)
        least = MISTAKE_THRESHOLD * goal_of(advice.view.standing).least_cost
        if {*advice.cards} == {*self.cards}:
            verdict = Verdict.BEST
        elif advice.is_mistake(self.cards) and advice.cost(self.cards) >= least:
            verdict = Verdict.MISTAKE
        else:
            verdict = Verdict.PLAYABLE
        reason = advice.why_not(self.cards)
        return replace(self, verdict=verdict, better=advice.cards, reason=reason)


def current_feedback(seat: Seat, view: SeatView) -> Feedback | None:
    feedback = Feedback.from_dict(seat.coach_feedback) if seat.coach_feedback else None
    return feedback if feedback and (feedback.is_open(view) or feedback.was_played(view)) else None


def record_choice(seat: Seat, view: SeatView, cards: Cards) -> None:
    """Store the pass or card that a player just chose, for the coach to judge.

    If it was the only legal card, the coach's feedback on their previous choice is kept instead.
    """
    if len(view.legal) == 1:
        return
    hint = current_hint(seat, view)
    hinted = hint is not None and {*hint[0]} == {*cards}
    has_stake = view.standing.still_in[view.seat]
    seat.coach_feedback = (
        Feedback.on(view, cards, made=True).to_dict() if has_stake and not hinted else {}
    )
