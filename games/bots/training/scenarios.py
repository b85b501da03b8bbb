"""Random deals, rules, standings and opponents to train on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.bots.arrays.bits import BIT, CODES, Array
from games.bots.arrays.stakes import NO_LIMIT, ChipStakes, PointStakes, Stakes, avoider_utility
from games.bots.arrays.tables import Tables
from games.bots.neural.context import Context, Style, describe
from games.bots.neural.places import DECKS


@dataclass(frozen=True)
class Scenario:
    tables: Tables
    stakes: Stakes
    context: Context

    def rewards(self) -> Array:
        """What the finished rounds were worth to each seat, by its own aim."""
        hearts, queen, jack, sun = self.tables.haul()
        points = hearts + 13.0 * queen
        share = points / points.sum(axis=1, keepdims=True)
        styles = self.context.styles
        return np.select(
            [(styles == Style.WINNER) | (styles == Style.RIVAL), styles == Style.SHOOTER],
            [
                self.stakes.settle(hearts, queen, jack, sun).utility,
                2.0 * (share == 1) + share - 0.8,
            ],
            avoider_utility(points - 10.0 * jack),
        )


class Game(NamedTuple):
    """What one network plays."""

    chips: bool
    seats: int

    @property
    def name(self) -> str:
        return f"{'traditional' if self.chips else 'black_lady'}_{self.seats}"


Seating = Callable[[np.random.Generator, int, int], Array]
"""The styles at so many tables of so many seats."""


def mixed_company(rng: np.random.Generator, size: int, seats: int) -> Array:
    strange = [Style.AVOIDER, Style.CARELESS, Style.DUCKER]
    others = rng.choice(strange, (size, seats), p=[0.45, 0.2, 0.35])
    order = rng.random((size, seats)).argsort(axis=1)
    strangers = rng.integers(1, seats, (size, 1)) * (rng.random((size, 1)) < 0.35)
    styles = np.where(order < strangers, others, Style.WINNER)
    return np.where((order == 0) & (rng.random((size, 1)) < 0.06), Style.SHOOTER, styles)


def with_a_rival(rng: np.random.Generator, size: int, seats: int) -> Array:
    rivals = np.arange(seats) == rng.integers(4 * seats, size=(size, 1))
    return np.where(rivals, Style.RIVAL, mixed_company(rng, size, seats))


def among_rivals(rng: np.random.Generator, size: int, seats: int) -> Array:
    own = np.arange(seats) == rng.integers(seats, size=(size, 1))
    return np.where(own, Style.WINNER, Style.RIVAL)


def deal(rng: np.random.Generator, size: int, seats: int) -> Array:
    deck = BIT[CODES][BIT[CODES] & DECKS[seats] != 0]
    decks = rng.permuted(np.tile(deck, (size, 1)), axis=1)
    return np.bitwise_or.reduce(decks.reshape(size, seats, -1), axis=2)


def draw(
    rng: np.random.Generator,
    size: int,
    game: Game,
    seating: Seating = mixed_company,
    variety: float = 1.0,
) -> Scenario:
    """The default rules at level totals come up most, and with no `variety` always."""
    (chips, seats), house_rules = game, rng.random(size) < 0.3 * variety

    def sometimes(chance: float) -> Array:
        return house_rules & (rng.random(size) < chance)

    offsets = [0, 1, 2, 3] if seats == 4 else [0, 1, seats - 1]
    tables = Tables.start(
        deal(rng, size, seats),
        pass_offset=0 if chips else rng.choice(offsets, size),
        queen_counts=not chips,
        jack_counts=sometimes(0 if chips else 0.5),
        first_trick_points=sometimes(0.3),
        queen_breaks_hearts=sometimes(0.3),
        lead_hearts_any_time=sometimes(0.3),
        sun=sometimes(0 if chips else 0.2),
    )
    stakes = (
        _chip_stakes(rng, size, seats) if chips else _point_stakes(rng, seats, sometimes, variety)
    )
    return Scenario(tables, stakes, describe(tables, stakes, seating(rng, size, seats)))


def _rounds_left(rng: np.random.Generator, size: int, limited: float) -> Array:
    return np.where(rng.random((size, 1)) < limited, rng.integers(1, 9, (size, 1)), NO_LIMIT)


def _point_stakes(
    rng: np.random.Generator, seats: int, sometimes: Callable[[float], Array], variety: float
) -> PointStakes:
    other_moon, halves, plays_on = (sometimes(chance)[:, None] for chance in (0.5, 0.2, 0.2))
    size = len(other_moon)
    target = rng.choice([100, 50, 25, 250], (size, 1), p=[0.8, 0.14, 0.03, 0.03])
    target = target if variety else np.full_like(target, 100)
    totals = np.zeros((size, seats))
    rounds = rng.integers(1, 1 + target * seats // 32) * (rng.random((size, 1)) < 0.5 * variety)
    for played in range(rounds.max()):
        scores = np.rint(13 * rng.dirichlet([0.7] * seats, size))
        scores[np.arange(size), rng.integers(seats, size=size)] += 13
        goes_on = (played < rounds) & ((totals + scores).max(axis=1, keepdims=True) < target)
        totals += scores * goes_on
    moon, left = rng.integers(1, 5, (size, 1)) * other_moon, _rounds_left(rng, size, 0.06 * variety)
    return PointStakes(totals, target, left, moon, halves, plays_on)


def _chip_stakes(rng: np.random.Generator, size: int, seats: int) -> ChipStakes:
    order = rng.random((size, seats)).argsort(axis=1)
    fewer = rng.integers(2, seats, (size, 1))
    playing = order < np.where(rng.random((size, 1)) < 0.6, seats, fewer)
    pool = 5 * playing.sum(axis=1, keepdims=True) * rng.choice([1, 1, 1, 2, 3], (size, 1))
    uneven = 5 * rng.integers(0, 13, (size, seats))
    stacks = playing * np.where(rng.random((size, 1)) < 0.3, 15, uneven)
    return ChipStakes(stacks, pool, playing, np.full((size, 1), 5), _rounds_left(rng, size, 0.25))
