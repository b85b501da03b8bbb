"""Batches of random rounds to train on: the tables, the deals and each seat's style."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.bots.arrays.bits import BIT, Array, members
from games.bots.arrays.stakes import PointStakes, Stakes, avoider_utility, point_scale, stakes_of
from games.bots.arrays.tables import Tables
from games.bots.neural.context import Context, Style, context_of
from games.rules import Standing

from .standings import chip_standing, point_standing

ROUNDS_PER_STANDING = 32
"""Consecutive rounds of a scenario that share their rules and totals."""
OTHER_TABLES = {
    (point_standing, 3): 0.22,
    (point_standing, 5): 0.26,
    (point_standing, 6): 0.16,
    (chip_standing, 3): 0.08,
    (chip_standing, 4): 0.17,
    (chip_standing, 5): 0.08,
    (chip_standing, 6): 0.03,
}
"""Two thirds of the rounds are for points at four seats. These shares divide the rest."""


@dataclass(frozen=True)
class Scenario:
    """A batch of dealt rounds to train on, with their scores so far and each seat's style."""

    tables: Tables
    stakes: Stakes
    context: Context

    def rewards(self) -> Array:
        """Each seat's reward for the finished rounds, according to its style."""
        tally, styles = self.tables.tally(), self.context.styles
        moon = self.tables.values.clip(min=0).sum(axis=1, keepdims=True)
        scale = point_scale(moon) if isinstance(self.stakes, PointStakes) else 1
        return np.select(
            [styles == Style.WINNER, styles == Style.SHOOTER],
            [self.stakes.settle(tally).utility, 2.0 * tally.moon + tally.penalty / moon - 0.8],
            avoider_utility(tally) / scale,
        )


def random_scenarios(rng: np.random.Generator, rounds: int) -> list[Scenario]:
    """Deal about so many rounds, in scenarios of three kinds of table."""
    kinds = list(OTHER_TABLES)
    others = rng.choice(len(kinds), 2, replace=False, p=list(OTHER_TABLES.values()))
    sizes = {(point_standing, 4): 4 * rounds // 6} | {kinds[i]: rounds // 6 for i in others}
    scenarios = []
    for (random_standing, seats), size in sizes.items():
        count = max(size // ROUNDS_PER_STANDING, 1)
        standings = [random_standing(rng, seats) for _ in range(count)]
        repeated = [each for each in standings for _ in range(ROUNDS_PER_STANDING)]
        scenarios.append(dealt(rng, repeated, _mixed_styles(rng, len(repeated), seats)))
    return scenarios


def dealt(rng: np.random.Generator, standings: Sequence[Standing], styles: Array) -> Scenario:
    """Deal the next round of each game. `styles` is indexed by [game, seat]."""
    tables, stakes = Tables.start(standings), stakes_of(standings)
    decks = rng.permuted(members(tables.unplayed)[1].reshape(len(tables), -1), axis=1)
    tables.hands = np.bitwise_or.reduce(BIT[decks].reshape(len(tables), tables.seats, -1), axis=2)
    return Scenario(tables, stakes, context_of(tables, stakes, styles))


def _mixed_styles(rng: np.random.Generator, size: int, seats: int) -> Array:
    """Draw each seat's style. A third of the tables seat weaker players, as partners too."""
    weaker = [Style.AVOIDER, Style.CARELESS, Style.DUCKER]
    others = rng.choice(weaker, (size, seats), p=[0.45, 0.2, 0.35])
    order = rng.random((size, seats)).argsort(axis=1)
    how_many = rng.integers(1, seats, (size, 1)) * (rng.random((size, 1)) < 0.33)
    styles = np.where(order < how_many, others, Style.WINNER)
    return np.where((order == 0) & (rng.random((size, 1)) < 0.06), Style.SHOOTER, styles)
