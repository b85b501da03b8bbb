"""Candidate puzzles: positions that pass cheap tests, and so are worth a search.

The network is sure of its choice, Easy or Medium may miss it, and the critic network rates it much
higher than the rest.
"""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import log
from random import Random

from games import bots, rules
from games.bots.engine.protocol import write_request
from games.bots.knowledge.counting import Sight, without
from games.bots.knowledge.values import costly_cards
from games.bots.levels.medium.danger import Danger
from games.bots.levels.medium.pricing import pricing_for
from games.bots.neural.policy import options
from games.bots.neural.position import Position
from games.bots.review.judging import THE_PASS
from games.bots.search.playouts import Playouts
from games.rules import Cards, Round, SeatView

from .confirming import NEW, answers_to, confirmed, least_lead
from .puzzle import PublicPuzzle, Theme

SURE = 0.9
"""The network's chance for its favourite."""
EASY_TRIES = 8
CRITIC_WORLDS, CRITIC_LEAD = 8, 0.19
"""A point is worth about a tenth of the critic's unit."""
DANGER_LEAD = 1.7


def candidates_in(view: SeatView, chosen: Cards) -> Iterator["Candidate"]:
    """Yield the candidate puzzles in a position, if `chosen` is the network's favourite there.

    A pass puzzle asks for only one of the three cards, so that every answer can be rated.
    """
    position = Position.of(view)
    favourites = options(position)
    best, chance = favourites[0]
    if best != chosen:
        return
    if view.board:
        equal = [c for c in view.legal if (position.equivalent(c),) == best and (c,) != best]
        yield Candidate(view, (best, *((card,) for card in equal)), (), chance)
        return
    separating = (*view.unseen, *costly_cards(view.rules))
    for card in sorted(best, key=view.rules.value):  # a costly card is too obvious an answer
        given = without(best, card)
        others = sum(each.prior for each in favourites if {*given} < {*each.cards})
        touching = (
            other
            for other in without(view.hand, *best)
            if other.suit is card.suit
            and view.rules.value(other) == view.rules.value(card)
            and not any(min(card, other) < each < max(card, other) for each in separating)
        )
        right = (best, *(tuple(sorted((*given, other))) for other in touching))
        share = sum(each.prior for each in favourites if each.cards in right) / others
        yield Candidate(view, right, given, share)


@dataclass(frozen=True)
class Candidate:
    """A position from a computer game that may become a puzzle, if searches confirm its answer."""

    view: SeatView
    right: tuple[Cards, ...]  # the network's choice, and those equal to it
    given: Cards
    sureness: float

    @cached_property
    def key(self) -> str:
        """The puzzle's id: a hash of what the seat knows, so it is the same in any collection."""
        asked = json.dumps([write_request(self.view), rules.format_cards(self.given)])
        return hashlib.sha256(asked.encode()).hexdigest()[:10]

    @cached_property
    def answers(self) -> list[Cards]:
        return answers_to(self.view, self.given)

    def as_puzzle(self, played: Round, wanted: set[Theme]) -> PublicPuzzle | None:
        """Return the finished puzzle if it has a wanted theme and two searches agree, or None."""
        view = self.view
        if self.sureness < SURE or not self._is_promising():
            return None
        at = view.board.cards_played if view.board else THE_PASS
        asked = (self.key, view.standing, played, view.seat, at, self.right, self.given)
        puzzle = confirmed(PublicPuzzle(*asked, themes=(), rating=0, estimates=()), NEW, wanted)
        if puzzle is None:
            return None
        gap = min(puzzle.cost(each) for each in self.answers if each not in self.right)
        return replace(puzzle, rating=self._rating(gap / least_lead(Sight(view), NEW[-1])))

    def _is_promising(self) -> bool:
        if 2 * len(self.right) > len(self.answers):
            return False
        if self.view.board is None:
            return self._lead_by_danger() >= DANGER_LEAD
        nobody_misses_it = self._easy == 1 and self._medium
        return not nobody_misses_it and self._lead_by_critic() >= CRITIC_LEAD

    def _lead_by_danger(self) -> float:
        """Return how far the right pass is ahead of the next best, by Medium's danger estimate.

        The critic network is too noisy for a pass.
        """
        sight = Sight(self.view)
        left = Danger(sight, pricing_for(sight)).after
        wrong = (each for each in self.answers if each not in self.right)
        return min(map(left, wrong)) - left(self.right[0])

    def _lead_by_critic(self) -> float:
        """Return how far the right card is ahead of the next best, by the critic network.

        The critic judges the position after this trick.
        """
        position, seats = Position.of(self.view), self.view.rules.seats
        tried = [self.right[0], *(each for each in self.answers if each not in self.right)]
        playouts = Playouts.prepare(position, CRITIC_WORLDS, Random(self.key))
        until = seats * (position.tables.step // seats + 1)
        best, *others = playouts.utilities(tried, range(CRITIC_WORLDS), until).mean(axis=1)
        return float(best - max(others))

    def _finds_it(self, level: str, seed: int) -> bool:
        chosen = bots.choose(level, self.view, Random(seed))
        return any(set(without(each, *self.given)) <= set(chosen) for each in self.right)

    @cached_property
    def _easy(self) -> float:
        return sum(self._finds_it("easy", seed) for seed in range(EASY_TRIES)) / EASY_TRIES

    @cached_property
    def _medium(self) -> bool:
        return self._finds_it("medium", 0)

    def _rating(self, lead: float) -> int:
        """Guess the puzzle's difficulty rating.

        It is higher if the weaker levels miss the answer, the choices are many, or `lead` is small.
        """
        missed = 300 * (1 - self._easy) + 300 * (not self._medium)
        return round(
            1000 + missed + 150 * log(len(self.answers) / len(self.right)) - 100 * log(lead)
        )
