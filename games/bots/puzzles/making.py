"""The puzzle generator, which looks for puzzles in games that the network plays against itself.

Cheap tests come first: the network is sure of its choice, Easy or Medium may miss it, and the
critic network rates it much higher than the rest. A short search must then agree, and a long one,
on newly sampled deals, must find every other answer clearly worse.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log
from random import Random

from games import bots, rules
from games.bots.endgame.checking import THOROUGH, proved_better
from games.bots.engine.protocol import write_request
from games.bots.estimates import Estimate
from games.bots.knowledge.certainties import takes_trick
from games.bots.knowledge.counting import Sight, without
from games.bots.knowledge.values import costly_cards
from games.bots.levels.medium.danger import Danger
from games.bots.levels.medium.pricing import pricing_for
from games.bots.neural.policy import Option, options
from games.bots.neural.position import Position
from games.bots.review.analysis import evaluate
from games.bots.review.judging import THE_PASS
from games.bots.search.playouts import Playouts
from games.rules import Cards, Round, Rules, SeatView, Standing, Variant

from .puzzle import PublicPuzzle, Theme
from .themes import possible_themes, themes_of

TABLES = (
    *(Rules(seats=seats) for seats in (4, 3, 4, 5, 4)),
    *(Rules(variant=Variant.TRADITIONAL, seats=seats) for seats in (4, 3, 5)),
)
MOST_ROUNDS = 4
DEALS_FOR_A_MOON = 100
"""Moons are rare, so once only they are wanted, the strongest hand of so many deals is played."""

SURE = 0.9
"""The network's chance for its favourite."""
EASY_TRIES = 8
CRITIC_WORLDS, CRITIC_LEAD = 8, 0.19
"""A point is worth about a tenth of the critic's unit."""
DANGER_LEAD = 1.7
PASS_EFFORT = 3
"""More hangs on luck after a pass, so it needs so many times the deals."""
LOOKS = ((0.15, 1.5), (0.7, 3))
"""Each one's share of a full search, and the standard errors that wrong answers are behind by."""
CLEAR_CARD, CLEAR_PASS = 3, 2
"""How far wrong answers must be behind, as multiples of the smallest mistake."""

Wanted = Callable[[], set[Theme]]


def puzzles_in(game: int, wanted: Wanted) -> Iterator[PublicPuzzle]:
    """Play one game, seeded by `game`, and yield its puzzles: at most one per seat and round."""
    table, rng = TABLES[game % len(TABLES)], Random(game)
    standing = rules.opening_standing(table)
    while not standing.over and standing.rounds_played < MOST_ROUNDS:
        deals = DEALS_FOR_A_MOON if wanted() <= {Theme.MOON, Theme.STOP} else 1
        hands = max((table.deal(rng) for _ in range(deals)), key=_highest_hand)
        round_, candidates = _play(standing, hands)
        done = set()
        for candidate in candidates:
            seat = candidate.view.seat
            if (
                seat not in done
                and (puzzle := candidate.confirmed(round_, wanted()))
                and is_instructive(puzzle)
            ):
                done.add(seat)
                yield puzzle
        standing = rules.settle(standing, round_).after


def is_instructive(puzzle: PublicPuzzle) -> bool:
    """Whether a puzzle's explanation states a concrete fact, and relies on no opponent's error."""
    sight, card = Sight(puzzle.view), puzzle.right[0][0]
    gambles = (
        Theme.MOON in puzzle.themes and sight.penalties_with(card) and not takes_trick(sight, card)
    )
    first = puzzle.reason().params.get("first")
    return not gambles and not (first and first.code == "why_better")


def _highest_hand(hands: Sequence[Cards]) -> int:
    return max(sum(card.rank for card in hand) for hand in hands)


def _play(standing: Standing, hands: Sequence[Cards]) -> tuple[Round, list["Candidate"]]:
    round_ = Round.start(standing.rules, standing.rounds_played + 1, hands)
    candidates: list[Candidate] = []
    while round_.to_act:
        seat = round_.to_act[0]
        view = SeatView.of(round_, standing, seat)
        if len(cards := view.legal) != 1:
            position = Position.of(view)
            favourites = options(position)
            cards = favourites[0].cards
            candidates += _candidates(position, favourites) if standing.still_in[seat] else []
        round_ = round_.play(seat, *cards) if view.board else round_.pass_cards(seat, cards)
    return round_, candidates


def _candidates(position: Position, favourites: list[Option]) -> Iterator["Candidate"]:
    """Yield the candidate puzzles in a position.

    A pass puzzle asks for only one of the three cards, so that every answer can be rated.
    """
    view, (best, chance) = position.view, favourites[0]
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
        cards = self.view.legal or without(self.view.hand, *self.given)
        return [tuple(sorted((*self.given, card))) for card in cards]

    def confirmed(self, played: Round, wanted: set[Theme]) -> PublicPuzzle | None:
        """Return the finished puzzle if it has a wanted theme and two searches agree, or None."""
        view, sight = self.view, Sight(self.view)
        if self.sureness < SURE or not possible_themes(sight) & wanted or not self._is_promising():
            return None
        for look, (effort, errors) in enumerate(LOOKS):
            rng = Random(f"{self.key} {look}")
            estimates = evaluate(
                view,
                rng,
                effort=effort * (1 if view.board else PASS_EFFORT),
                passes=() if view.board else self.answers,
            )
            right = [each for each in estimates if each.cards in self.right]
            wrong = [each for each in estimates if each.cards not in self.right]
            least = (CLEAR_CARD if view.board else CLEAR_PASS) * sight.goal.least_cost
            if not all(_is_ahead(a, b, least, errors) for a in right for b in wrong):
                return None
            themes = themes_of(sight, right[0], wrong)
            if not (themes & wanted and _succeeds_in_play(sight, played, themes, wrong[0])):
                return None
        best = self.right[0]
        if view.board and (proved_better(view, best[0], THOROUGH),) not in self.right:
            return None
        at = view.board.cards_played if view.board else THE_PASS
        return PublicPuzzle(
            *(self.key, view.standing, played, view.seat, at, self.right, self.given),
            themes=tuple(sorted(themes)),
            rating=self._rating(wrong[0].gap / least),
            estimates=tuple(estimates),
        )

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


def _is_ahead(better: Estimate, worse: Estimate, least: float, errors: float) -> bool:
    """Whether `better` clearly beats `worse` in this round, and is as likely to win the game."""
    gap = better.worth - worse.worth
    return gap >= max(least, errors * worse.error_against(better)) and better.chance >= worse.chance


def _succeeds_in_play(sight: Sight, played: Round, themes: set[Theme], rival: Estimate) -> bool:
    """Whether a puzzle's best answer really succeeds when its round is played out as `played`.

    It must shoot or stop the moon if that is the theme, or else score as well as `rival` would.
    """
    standing, seat = sight.view.standing, sight.seat
    assert played.board is not None
    if Theme.MOON in themes:
        return played.board.shooter == seat
    if Theme.STOP in themes:
        return played.board.shooter is None
    return sight.goal.worth_made(rules.settle(standing, played), seat) >= rival.worth
