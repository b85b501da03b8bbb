"""Random deals, rules, standings and opponents to train on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from games.bots.arrays.bits import BIT, Array, members
from games.bots.arrays.stakes import Stakes, avoider_utility, stakes_of
from games.bots.arrays.tables import Tables
from games.bots.neural.context import Context, Style, context_of
from games.rules import Moon, Rules, Scoreboard, Stacks, Standing, Ties, Variant

HOUSE_RULES = 0.3
"""The share of rounds with house rules. Each switch is then on with the chance given here."""
SHARED_SWITCHES = {"first_trick_points": 0.3, "lead_hearts_any_time": 0.3}
POINT_SWITCHES = {
    "jack_of_diamonds": 0.5,
    "queen_breaks_hearts": 0.3,
    "sun": 0.2,
    "exact_target": 0.2,
}
TARGETS = [100] * 80 + [50] * 14 + [25] * 3 + [250] * 3

# Equal rules share one object, so that its deck and card values are computed once.
_rules = lru_cache(maxsize=4096)(Rules)


@dataclass(frozen=True)
class Scenario:
    """A batch of dealt rounds to train on, with their scores so far and each seat's style."""

    tables: Tables
    stakes: Stakes
    context: Context

    def rewards(self) -> Array:
        """Each seat's reward for the finished rounds, according to its style."""
        tally, styles = self.tables.tally(), self.context.styles
        share = tally.penalty / self.tables.values.clip(min=0).sum(axis=1, keepdims=True)
        return np.select(
            [(styles == Style.WINNER) | (styles == Style.RIVAL), styles == Style.SHOOTER],
            [self.stakes.settle(tally).utility, 2.0 * tally.moon + share - 0.8],
            avoider_utility(tally),
        )


class Game(NamedTuple):
    """The variant and the number of seats that one network is trained for."""

    chips: bool
    seats: int

    @property
    def name(self) -> str:
        return f"{'traditional' if self.chips else 'black_lady'}_{self.seats}"


Seating = Callable[[np.random.Generator, int, int], Array]
"""Draws each seat's style, given a number of tables and of seats."""


def mixed_styles(rng: np.random.Generator, size: int, seats: int) -> Array:
    weaker = [Style.AVOIDER, Style.CARELESS, Style.DUCKER]
    others = rng.choice(weaker, (size, seats), p=[0.45, 0.2, 0.35])
    order = rng.random((size, seats)).argsort(axis=1)
    how_many = rng.integers(1, seats, (size, 1)) * (rng.random((size, 1)) < 0.35)
    styles = np.where(order < how_many, others, Style.WINNER)
    return np.where((order == 0) & (rng.random((size, 1)) < 0.06), Style.SHOOTER, styles)


def with_a_rival(rng: np.random.Generator, size: int, seats: int) -> Array:
    """Draw each seat's style of play. A quarter of the tables get the rival network in one seat."""
    rivals = np.arange(seats) == rng.integers(4 * seats, size=(size, 1))
    return np.where(rivals, Style.RIVAL, mixed_styles(rng, size, seats))


def among_rivals(rng: np.random.Generator, size: int, seats: int) -> Array:
    """Draw each seat's style: the network being trained in one seat, its rival in all others."""
    own = np.arange(seats) == rng.integers(seats, size=(size, 1))
    return np.where(own, Style.WINNER, Style.RIVAL)


def random_scenario(
    rng: np.random.Generator,
    size: int,
    game: Game,
    seating: Seating = mixed_styles,
    variety: float = 1.0,
) -> Scenario:
    """Deal `size` random rounds to train on.

    `variety` scales how often the rules and totals are not the default.
    """
    random_standing = _chip_standing if game.chips else _point_standing
    standings = [random_standing(rng, game.seats, variety) for _ in range(size)]
    tables, stakes = Tables.start(standings), stakes_of(standings)
    decks = rng.permuted(members(tables.unplayed)[1].reshape(size, -1), axis=1)
    tables.hands = np.bitwise_or.reduce(BIT[decks].reshape(size, game.seats, -1), axis=2)
    return Scenario(tables, stakes, context_of(tables, stakes, seating(rng, size, game.seats)))


def _switches(rng: np.random.Generator, chances: dict[str, float]) -> dict[str, Any]:
    return {name: rng.random() < chance for name, chance in chances.items()}


def _rounds_left(rng: np.random.Generator, chance_of_limit: float) -> int | None:
    return int(rng.integers(1, 9)) if rng.random() < chance_of_limit else None


def _point_standing(rng: np.random.Generator, seats: int, variety: float) -> Standing:
    house = {}
    if rng.random() < HOUSE_RULES * variety:
        house = _switches(rng, SHARED_SWITCHES | POINT_SWITCHES)
        house["moon"] = list(Moon)[rng.integers(1, len(Moon)) * (rng.random() < 0.5)]
        house["ties"] = Ties.PLAY_ON if rng.random() < 0.2 else Ties.SHARE
    target = TARGETS[rng.integers(len(TARGETS)) if variety else 0]
    played = int(rng.integers(12))  # a multiple of the length of every cycle of passes
    left = _rounds_left(rng, 0.06 * variety)
    rules = _rules(seats=seats, target=target, max_rounds=left and played + left, **house)

    # Half of a simulated round's points are spread over the seats, and half go to one.
    totals, half = np.zeros(seats, int), rules.moon_points // 2
    rounds = rng.integers(1, 1 + target * seats // 32) * (rng.random() < 0.5 * variety)
    for scores in np.rint(half * rng.dirichlet([0.7] * seats, rounds)).astype(int):
        scores[rng.integers(seats)] += half
        if (totals + scores).max() < target:
            totals += scores
    return Scoreboard(rules, played, tuple(totals.tolist()))


def _chip_standing(rng: np.random.Generator, seats: int, variety: float) -> Standing:
    house = _switches(rng, SHARED_SWITCHES) if rng.random() < HOUSE_RULES * variety else {}
    left = _rounds_left(rng, 0.25)
    rules = _rules(variant=Variant.TRADITIONAL, seats=seats, max_rounds=left, **house)
    playing = rng.permutation(seats) < (seats if rng.random() < 0.6 else rng.integers(2, seats))
    chips = rules.chips if rng.random() < 0.3 else rules.ante * rng.integers(1, 14, seats)
    pool = rules.ante * int(playing.sum()) * (0, 0, 0, 1, 2)[rng.integers(5)]
    went_out = tuple(None if is_in else 1 for is_in in playing)
    return Stacks(rules, 0, tuple((playing * chips).tolist()), pool, went_out=went_out)
