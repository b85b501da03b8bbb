"""Checking a chosen card against exact solutions of the deals that fit the seat's view.

The computer player's card is kept unless another is at least as good in every such deal, and better
in enough of them at shooting the moon, stopping a moon, or taking fewer points.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np

from games.bots.arrays.dealing import draw_holders
from games.bots.arrays.stakes import point_scale
from games.bots.estimates import Cause, Proof
from games.bots.knowledge.counting import Sight, without
from games.bots.knowledge.inference import hand_sizes
from games.bots.reasons.play import Play
from games.bots.tactics.house_rules import heeding_house_rules
from games.bots.tactics.moons import moon_is_worth_trying
from games.bots.tactics.priorities import keeping_the_game_alive, moon_to_fear
from games.rules import Card, Cards, SeatView

from .solver import UNBOUNDED, Budget, BudgetSpentError, Deal, Solver, bitset


class Limits(NamedTuple):
    """How many cards may be left when the endgame solver is used, and how much it may search."""

    moon_cards: int  # the most cards left in all hands at which moons are solved
    point_cards: int  # the same for points; a trick more while a costly card is in play
    deals: int
    positions: int  # for each of the three checks


QUICK = Limits(moon_cards=28, point_cards=16, deals=24, positions=7_000)
THOROUGH = Limits(moon_cards=32, point_cards=20, deals=96, positions=80_000)
SCREENING_DEALS = 3
"""A card is solved in every deal only if it saves points in one of the first so many."""
STOP_WORTH = 20
"""The points of Black Lady that are worth taking in this trick to stop a certain moon."""

Cost = Callable[[int, Card], int]
"""The solved cost of playing a card, given the number of a deal."""


def proved_better(view: SeatView, card: Card, limits: Limits = QUICK) -> Card:
    """Return `card`, or another card if the endgame solver proves that one to be better."""
    return _EndgameCheck(Sight(view), limits).check(card)[0]


def with_proof(view: SeatView, card: Card) -> tuple[Card, Proof | None]:
    """Return `card` or a card that the solver proves better, with the evidence if any."""
    ending = _EndgameCheck(Sight(view), QUICK)
    better, cause = ending.check(card)
    if cause is not None:
        ending.budget.positions = QUICK.positions
        with suppress(BudgetSpentError):
            return better, ending.proof(cause, better, card)
    return better, None


class _EndgameCheck:
    """Uses the endgame solver to look for a better card than a chosen one, in one position.

    Each check returns the card that it is given, or a better one.
    """

    def __init__(self, sight: Sight, limits: Limits) -> None:
        self.sight, self.limits, self.budget = sight, limits, Budget(limits.positions)
        # A round ends with its last scoring card, however many other cards are left.
        in_hands = (*sight.view.hand, *sight.view.unseen)
        self.cards_left = 0 if sight.rules.scoring_cards.isdisjoint(in_hands) else len(in_hands)
        untaken = (*in_hands, *sight.trick.cards)
        self.bonus_left = sum(min(sight.rules.value(card), 0) for card in untaken)

    @cached_property
    def may_shoot(self) -> bool:
        """Whether this seat can still shoot the moon, and would gain by doing so."""
        return self.sight.could_shoot(self.sight.seat) and moon_is_worth_trying(self.sight)

    @cached_property
    def rival(self) -> int | None:
        """The opponent who may be shooting a moon that would hurt this seat, if any."""
        return moon_to_fear(self.sight)

    def check(self, card: Card) -> tuple[Card, Cause | None]:
        """Return a card proved better than `card` and the reason why, or else (`card`, None)."""
        found = None
        if self.cards_left > self.limits.moon_cards or len(self.sight.view.legal) < 2:
            return card, found
        # The solver would let partners play as if each saw the other's hand, which proves nothing.
        if self.sight.partner is not None:
            return card, found
        # The checks rank a moon above any points, which is wrong for so large a bonus.
        if self.bonus_left < -self.sight.rules.moon_points and (
            self.may_shoot or self.rival is not None
        ):
            return card, found
        for cause, improve in (
            (Cause.MOON, self.making_a_moon),
            (Cause.MOON_AGAINST, self.stopping_a_moon),
            (Cause.HEARTS, self.saving_points),
        ):
            self.budget.positions = self.limits.positions
            with suppress(BudgetSpentError):
                if (better := improve(card)) is not card:
                    card, found = better, cause
        return card, found

    def proof(self, cause: Cause, better: Card, worse: Card) -> Proof | None:
        """Return the figures that show why `better` beats `worse`, or None if they do not."""
        if cause is Cause.HEARTS and self.sight.goal.clear(self.sight.board) is not None:
            cause = Cause.CLEAR

        def figure(card: Card) -> float:
            numbers = range(len(self.deals))
            if cause is Cause.HEARTS:
                return round(fmean(self.points(number, card) for number in numbers), 1)
            if cause is Cause.MOON_AGAINST:
                return round(100 * fmean(bool(self.rival_misses_moon(n, card)) for n in numbers))
            fails = self.misses_moon if cause is Cause.MOON else self.points
            return round(100 * fmean(not fails(number, card) for number in numbers))

        own, other = figure(better), figure(worse)
        shows = own < other if cause is Cause.HEARTS else own > other
        beaten = tuple(filter(Play(self.sight, worse).equals, self.sight.view.legal))
        return Proof(beaten, cause, own, other) if shows else None

    def making_a_moon(self, card: Card) -> Card:
        if not self.may_shoot:
            return card
        sure = (card, *self._alternatives(card))
        for number in range(len(self.deals)):
            if sure[0] is card and not self.misses_moon(number, card):
                continue
            sure = tuple(each for each in sure if not self.misses_moon(number, each))
            if not sure:
                return card
        numbers = range(len(self.deals))
        return next((c for c in sure if not any(self.misses_moon(n, c) for n in numbers)), card)

    def stopping_a_moon(self, card: Card) -> Card:
        if self.rival is None:
            return card

        def allows(number: int, each: Card) -> int:
            return not self.rival_misses_moon(number, each)

        lost = [number for number in range(len(self.deals)) if allows(number, card)]
        hopeful = [c for c in self._alternatives(card) if not all(allows(n, c) for n in lost)]
        worth, full = {card: 0.0}, STOP_WORTH * point_scale(self.sight.rules.moon_points)
        for other in hopeful:
            extra = self._points_in_trick(other) - self._points_in_trick(card)
            worth[other] = full * self._share_improved(allows, card, other) - max(extra, 0)
        return max(worth, key=worth.__getitem__)

    def saving_points(self, card: Card) -> Card:
        sight = self.sight
        costly_left = any(sight.board.taker_of(each) is None for each in sight.costly)
        if self.cards_left > self.limits.point_cards + costly_left * sight.rules.seats:
            return card
        if not self._wants_few_points() or (self.may_shoot and not costly_left):
            return card
        cost, first = self._cost_with_moons, range(min(SCREENING_DEALS, len(self.deals)))
        costly = [number for number in first if cost(number, card) > self._least_cost]
        for other in self._alternatives(card):
            hopeful = any(cost(number, other) < cost(number, card) for number in costly)
            if hopeful and self._share_improved(cost, card, other) >= 0.5:
                card = other
        return card

    def _share_improved(self, cost: Cost, card: Card, other: Card) -> float:
        """Return the fraction of sampled deals in which `cost` rates `other` below `card`.

        It is 0 if `other` costs more than `card` in any of them.
        """
        better = 0
        for number in range(len(self.deals)):
            gain = cost(number, card) - cost(number, other)
            if gain < 0:
                return 0
            better += gain > 0
        return better / len(self.deals)

    def _cost_with_moons(self, number: int, card: Card) -> int:
        if self.may_shoot and not self.misses_moon(number, card):
            return -self.sight.rules.moon_points
        if self.rival is not None and not self.rival_misses_moon(number, card):
            return self.sight.rules.moon_points
        return self.points(number, card)

    @property
    def _least_cost(self) -> int:
        """A lower bound on the points this seat can take. A card that reaches it is kept."""
        if self.may_shoot:
            return -self.sight.rules.moon_points
        return -UNBOUNDED if self.sight.rules.bonus_cards else 0

    def _wants_few_points(self) -> bool:
        """Whether this seat is sure to gain by taking fewer points in the rest of the round.

        It is not sure to in a chip game once it has taken a heart, nor if some total may reach the
        target score in this round, which would end the game or halve that total.
        """
        sight = self.sight
        if (clear := sight.goal.clear(sight.board)) is not None:
            return sight.seat in clear
        taken = sum(sight.rules.value(card) for cards in sight.board.taken for card in cards)
        return max(sight.running_totals()) + sight.rules.moon_points - taken < sight.rules.target

    def _points_in_trick(self, card: Card) -> int:
        sight = self.sight
        return sight.heads_trick(card) * sum(map(sight.rules.value, sight.penalties_with(card)))

    def _alternatives(self, card: Card) -> Cards:
        sight = self.sight
        allowed = keeping_the_game_alive(sight, heeding_house_rules(sight, sight.view.legal))
        return without(allowed, card)[::-1]

    @cached_property
    def misses_moon(self) -> Cost:
        return self._solved(self.sight.seat, for_moon=True)

    @cached_property
    def rival_misses_moon(self) -> Cost:
        assert self.rival is not None
        return self._solved(self.rival, for_moon=True)

    @cached_property
    def points(self) -> Cost:
        first_heart_only = self.sight.goal.clear(self.sight.board) is not None
        return self._solved(
            self.sight.seat, for_moon=False, cap=1 if first_heart_only else UNBOUNDED
        )

    def _solved(self, seat: int, *, for_moon: bool, cap: int = 1) -> Cost:
        solver = Solver(self.sight.board, seat, self.budget, for_moon=for_moon)
        return cache(lambda number, card: solver.cost(self.deals[number], card, cap))

    @cached_property
    def deals(self) -> Sequence[Deal]:
        """Return distinct random deals of the hidden cards that agree with what the seat has seen.

        They are sampled uniformly with a fixed seed, so a position always gets the same ones.
        """
        sight, unseen, sizes = self.sight, self.sight.view.unseen, hand_sizes(self.sight.view)
        others = sorted(sight.others)
        allowed = np.array([[card in sight.possible[s] for s in others] for card in unseen], float)
        draws, rng = 4 * self.limits.deals, np.random.default_rng(0)
        holders = draw_holders(allowed, np.take(sizes, others), draws, rng)
        bits = np.array([1 << card.index for card in unseen])
        hands = [(bits @ (holders == place)).tolist() for place in range(len(others))]
        hands.insert(sight.seat, [bitset(sight.view.hand)] * draws)
        return list(dict.fromkeys(zip(*hands, strict=True)))[: self.limits.deals]
