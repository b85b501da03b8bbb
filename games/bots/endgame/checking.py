"""The endgame check, which replaces a chosen card only with one that is proved better.

A card's guarantee is the worst that can follow it with right play, in any deal that fits the view
and whatever the others do, a partner included. Another card is proved better in two cases: the
chosen card can never beat that card's guarantee, and the two can differ; or the opponents can make
the chosen card do worse than that guarantee in every single deal.
"""

from collections.abc import Collection
from contextlib import suppress
from math import inf, nextafter
from typing import NamedTuple

from games.bots.estimates import Cause, Proof
from games.bots.knowledge.counting import Sight
from games.bots.knowledge.inference import hand_sizes
from games.bots.reasons.play import Play
from games.rules import Card, SeatView

from .costs import Costs
from .solver import Budget, BudgetSpentError, Cost, Masks, Solver, bitset


class Limits(NamedTuple):
    """The most hidden cards at which the check is made, and the positions that it may visit."""

    hidden: int
    hidden_for_moon: int  # for a certain moon alone, once the seat has every point so far
    positions: int


QUICK = Limits(hidden=12, hidden_for_moon=18, positions=250)
THOROUGH = Limits(hidden=14, hidden_for_moon=27, positions=8_000)
FEW_HIDDEN, POSITIONS_FOR_FEW = 9, 3_000
"""With so few hidden cards a long search is rare, so every level can afford one."""


class _Overruling(NamedTuple):
    card: Card
    is_never_worse: bool  # otherwise the opponents can make the chosen card worse in every deal


def proved_better(view: SeatView, card: Card, limits: Limits = QUICK) -> Card:
    """Return `card`, or another card if the endgame solver proves that one to be better."""
    found = _overrule(view, card, limits)
    return found.card if found else card


def with_proof(view: SeatView, card: Card) -> tuple[Card, Proof | None]:
    """Return `card` or a card that is proved better, with what that one guarantees."""
    if not (found := _overrule(view, card, THOROUGH)):
        return card, None
    sight = Sight(view)
    ending, better = _Ending(sight, THOROUGH.positions), found.card
    beaten = tuple(filter(Play(sight, card).equals, view.legal))
    moons = (Cause.MOON, Cause.MOON_AGAINST) if sight.moon_pays else ()
    is_for_chips = sight.goal.clear(sight.board) is not None
    with suppress(BudgetSpentError):
        for cause in (Cause.CLEAR,) if is_for_chips else (*moons, Cause.HEARTS, Cause.JACK):
            own, other = ending.guarantees(cause, better, card)
            if own < other:
                return better, Proof(beaten, found.is_never_worse, cause, abs(own), abs(other))
    return better, Proof(beaten, found.is_never_worse)


def _overrule(view: SeatView, card: Card, limits: Limits) -> _Overruling | None:
    board, hidden = view.board, sum(hand_sizes(view)) - len(view.hand)
    # The solver does not count tricks, so it cannot score a sun.
    if board is None or hidden > limits.hidden_for_moon or board.sweeper is not None:
        return None
    sight, is_small = Sight(view), hidden <= limits.hidden
    if is_small or (sight.moon_pays and sight.scorers and sight.could_shoot(sight.seat)):
        positions = max(limits.positions, POSITIONS_FOR_FEW * (hidden <= FEW_HIDDEN))
        with suppress(BudgetSpentError):
            return _Ending(sight, positions).overrule(card, only_ideal=not is_small)
    return None


class _Ending:
    """The searches of one seat's position, within a budget."""

    def __init__(self, sight: Sight, positions: int) -> None:
        view, self.sight = sight.view, sight
        possible = {view.seat: view.hand, **sight.possible}
        self.hands = tuple(bitset(possible[seat]) for seat in range(view.rules.seats))
        self.sizes, self.taken = tuple(hand_sizes(view)), tuple(map(bitset, sight.board.taken))
        self.costs, self.budget = Costs(view, self.taken), Budget(positions)

    def overrule(self, card: Card, *, only_ideal: bool) -> _Overruling | None:
        """Find a card that is proved better. `only_ideal` tries just for the best result left."""
        sight, cost = self.sight, self.costs.overall
        distinct = [card]
        for other in sight.view.legal:
            if not any(map(Play(sight, other).equals, distinct)):
                distinct.append(other)
        alone, ideal = self._solver(self.hands, (sight.seat,), cost), cost(self.taken, False)[0]
        if len(distinct) == 1 or (ideal > -inf and alone.holds(card, ideal)):
            return None

        def seeing(deal: Masks) -> Solver:
            return self._solver(deal, sight.side, cost)

        # Either proof needs a guarantee that matches the chosen card in any one deal.
        limit = ideal if only_ideal else seeing(next(alone.deals())).value(card)
        worst = {other: alone.value(other, ideal, nextafter(limit, inf)) for other in distinct[1:]}
        price = self._highest_price(ideal)
        for other in sorted((c for c in worst if worst[c] <= limit), key=worst.__getitem__):
            sure = worst[other]
            if (margin := self._margin()) and alone.holds(card, sure + margin):
                return None
            if sure == ideal or self._can_beat(card, sure) is False:
                if not alone.holds(card, sure) or self._can_beat(other, sure):
                    return _Overruling(other, is_never_worse=True)
            elif sure <= price and not any(seeing(d).holds(card, sure) for d in alone.deals()):
                return _Overruling(other, is_never_worse=False)
        return None

    def _can_beat(self, card: Card, cost: float) -> bool | None:
        """Whether any deal and play give `card` a lower cost, or None if that is slow to tell."""
        board, everyone = self.sight.board, range(len(self.hands))
        budget = Budget(self.budget.positions // 4)
        helped = Solver(board, self.hands, self.sizes, everyone, self.costs.overall, budget)
        with suppress(BudgetSpentError):
            return helped.holds(card, nextafter(cost, -inf))
        return None

    def _highest_price(self, ideal: float) -> float:
        """The worst guarantee worth taking against best play, which real opponents often miss."""
        sight, moon = self.sight, self.sight.rules.moon_points
        if self.costs.game_may_end or any(map(sight.could_shoot, sight.side)):
            return -inf
        conceded = -inf if sight.rival_scorer is None else moon * len(sight.side)
        return max(ideal + sight.rules.seats * moon / 4, conceded)

    def _margin(self) -> float:
        """The cost that may be worth paying to give a costly card to the right opponent."""
        sight, rules = self.sight, self.sight.rules
        totals = {sight.view.standing.totals[seat] for seat in sight.opponents}
        held = [rules.value(card) for card in sight.costly if card in sight.view.hand]
        return rules.seats * max(held) / 2 if held and len(totals) > 1 else 0

    def guarantees(self, cause: Cause, *cards: Card) -> list[int]:
        """Return the worst that each card can lead to in one respect, if played for that alone."""

        def cost(taken: Masks, is_safe: bool) -> tuple[float, float]:
            return self.costs.by_cause(taken, is_safe)[cause]

        solver = self._solver(self.hands, (self.sight.seat,), cost)
        return [int(solver.value(card, *cost(self.taken, False))) for card in cards]

    def _solver(self, hands: Masks, friends: Collection[int], cost: Cost) -> Solver:
        return Solver(self.sight.board, hands, self.sizes, friends, cost, self.budget)
