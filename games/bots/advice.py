"""Advice for hints and the coach: a card or a pass with its reason, from the seat's view only."""

from dataclasses import dataclass, replace
from random import Random

from games.rules import Cards, SeatView
from games.rules.messages.message import Message

from . import reasons
from .estimates import Estimate, costs_more, find
from .knowledge.counting import ExactSight
from .knowledge.goals import goal_of
from .strategy import Strategy, strategy_for


@dataclass(frozen=True)
class Advice:
    """The advised pass or card for one decision, with an estimate of each alternative.

    It can be pickled, and read without numpy. Asking about an illegal card, or a pass that was not
    estimated, raises `IllegalMoveError`.
    """

    view: SeatView
    estimates: tuple[Estimate, ...]  # the advised choice first, then the rest by their worth

    @property
    def cards(self) -> Cards:
        return self.estimates[0].cards

    @property
    def reason(self) -> Message:
        return reasons.reason(self.view, self.cards, self.estimates)

    @property
    def strategy(self) -> Strategy:
        """The hand's strategy. Only advice on a card has one."""
        return strategy_for(ExactSight(self.view), self.estimates[0], self.estimates)

    def why_not(self, cards: Cards) -> Message:
        """Return the drawback of choosing `cards`, or the reason for them if they are advised."""
        asked = find(self.estimates, cards).cards
        if asked == self.cards:
            return self.reason
        return reasons.drawback(self.view, asked, self.cards, self.estimates)

    def cost(self, cards: Cards) -> float:
        """Return how many points or chips worse choosing `cards` is than the advised choice."""
        return max(self.estimates[0].worth - find(self.estimates, cards).worth, 0.0)

    def is_mistake(self, cards: Cards) -> bool:
        least = goal_of(self.view.standing).least_cost
        return costs_more(find(self.estimates, cards), self.estimates[0], least)

    def favouring(self, cards: Cards) -> "Advice":
        """Return a copy of this advice in which `cards` is the advised choice."""
        first = find(self.estimates, cards)
        ranked = sorted(self.estimates, key=lambda each: (each is not first, each.gap))
        return replace(self, estimates=tuple(ranked))


def advise(view: SeatView, rng: Random, effort: float = 1.0, also: Cards = ()) -> Advice:
    """Search for the seat's best pass or card, and return it with every choice's estimate.

    `effort` scales how long the search runs. `also` is a further pass to include in the estimates.
    """
    # These load numpy and the weights, which a process that only reads advice never needs.
    from .neural.allowed import allowed_cards  # noqa: PLC0415
    from .review.analysis import evaluate, solved  # noqa: PLC0415

    estimates = evaluate(view, rng, also, effort)
    allowed = (
        [(card,) for card in allowed_cards(view)] if view.board else [e.cards for e in estimates]
    )
    best = max((each for each in estimates if each.cards in allowed), key=lambda each: each.merit)
    cards, estimates = solved(view, estimates, best.cards)
    return Advice(view, tuple(estimates)).favouring(cards)
