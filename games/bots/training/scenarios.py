"""Random deals, rules, standings and opponents to train on."""

from dataclasses import dataclass

import numpy as np

from games.bots.neural.bits import BIT, CODES, Array
from games.bots.neural.context import Context, Style, describe
from games.bots.neural.stakes import NO_LIMIT, ChipStakes, PointStakes, Stakes, avoider_utility
from games.bots.neural.tables import Tables


@dataclass(frozen=True)
class Scenario:
    tables: Tables
    stakes: Stakes
    context: Context

    def rewards(self) -> Array:
        """What the finished rounds were worth to each seat, by its own aim."""
        hearts, queen, jack = self.tables.haul()
        points = hearts + 13.0 * queen
        share = points / points.sum(axis=1, keepdims=True)
        styles = self.context.styles
        return np.select(
            [styles == Style.WINNER, styles == Style.SHOOTER],
            [self.stakes.settle(hearts, queen, jack).utility, 2.0 * (share == 1) + share - 0.8],
            avoider_utility(points - 10.0 * jack),
        )


def deal(rng: np.random.Generator, size: int) -> Array:
    decks = rng.permuted(np.tile(BIT[CODES], (size, 1)), axis=1)
    return np.bitwise_or.reduce(decks.reshape(size, 4, 13), axis=2)


def draw(rng: np.random.Generator, size: int, chips: bool) -> Scenario:
    """The default rules at level totals come up most, and every other game often enough."""
    house_rules = rng.random(size) < 0.3

    def sometimes(chance: float) -> Array:
        return house_rules & (rng.random(size) < chance)

    tables = Tables.start(
        deal(rng, size),
        pass_offset=0 if chips else rng.integers(4, size=size),
        queen_counts=not chips,
        jack_counts=sometimes(0 if chips else 0.5),
        first_trick_points=sometimes(0.3),
        queen_breaks_hearts=sometimes(0.3),
        lead_hearts_any_time=sometimes(0.3),
    )
    stakes = _chip_stakes(rng, size) if chips else _point_stakes(rng, sometimes(0.5))
    return Scenario(tables, stakes, describe(tables, stakes, _styles(rng, size)))


def _styles(rng: np.random.Generator, size: int) -> Array:
    others = rng.choice(
        [Style.AVOIDER, Style.CARELESS, Style.DUCKER], (size, 4), p=[0.45, 0.2, 0.35]
    )
    order = rng.random((size, 4)).argsort(axis=1)
    strangers = rng.choice(4, (size, 1), p=[0.5, 0.15, 0.25, 0.1])
    styles = np.where(order < strangers, others, Style.WINNER)
    return np.where((order == 0) & (rng.random((size, 1)) < 0.08), Style.SHOOTER, styles)


def _rounds_left(rng: np.random.Generator, size: int, limited: float) -> Array:
    return np.where(rng.random((size, 1)) < limited, rng.integers(1, 9, (size, 1)), NO_LIMIT)


def _point_stakes(rng: np.random.Generator, other_moon: Array) -> PointStakes:
    size = len(other_moon)
    target = rng.choice([100, 50, 25, 250], (size, 1), p=[0.8, 0.14, 0.03, 0.03])
    totals = np.zeros((size, 4))
    rounds = rng.integers(1, 1 + target // 8) * (rng.random((size, 1)) < 0.5)
    for played in range(rounds.max()):
        scores = np.rint(13 * rng.dirichlet([0.7] * 4, size))
        scores[np.arange(size), rng.integers(4, size=size)] += 13
        goes_on = (played < rounds) & ((totals + scores).max(axis=1, keepdims=True) < target)
        totals += scores * goes_on
    moon = rng.integers(1, 5, size) * other_moon
    return PointStakes(totals, target, _rounds_left(rng, size, 0.06), moon[:, None])


def _chip_stakes(rng: np.random.Generator, size: int) -> ChipStakes:
    order = rng.random((size, 4)).argsort(axis=1)
    playing = order < rng.choice([4, 3, 2], (size, 1), p=[0.6, 0.2, 0.2])
    pool = 5 * playing.sum(axis=1, keepdims=True) * rng.choice([1, 1, 1, 2, 3], (size, 1))
    uneven = 5 * rng.integers(0, 13, (size, 4))
    stacks = playing * np.where(rng.random((size, 1)) < 0.3, 15, uneven)
    return ChipStakes(stacks, pool, playing, np.full((size, 1), 5), _rounds_left(rng, size, 0.25))
