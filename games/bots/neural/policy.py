"""The network's own opinion of a position, with no search."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import BIT, Array
from games.bots.arrays.tables import Tables
from games.bots.knowledge import counting as seat_sight
from games.bots.tactics.blunders import wastes_lowest_heart
from games.rules import PASS_SIZE, Cards

from .allowed import sensible
from .features import Sight
from .position import Position, cards_of, mask_of

PASS_BEAM = 24


class Option(NamedTuple):
    cards: Cards
    prior: float


def options(position: Position) -> list[Option]:
    """The passes or the cards worth a thought, the network's favourite first."""
    found = _passes(position) if position.tables.passing else _plays(position)
    return sorted(found, key=lambda option: -option.prior)


def _chances(position: Position, tables: Tables, candidates: Array) -> tuple[Array, Array, Array]:
    rows = np.arange(len(tables))
    sight = Sight(tables, position.context.select(np.zeros_like(rows)), rows)
    owner, codes = bits.members(candidates)
    logits = position.network.logits(sight.position(), sight.cards(owner, codes), owner)
    weights = np.exp(logits.astype(float) - logits.max()) + 1e-300
    return owner, codes, weights / np.bincount(owner, weights)[owner]


def _plays(position: Position) -> list[Option]:
    cards = {*map(position.equivalent, sensible(position.view))}
    if len(cards) == 1:
        return [Option((*cards,), 1.0)]
    _, codes, chances = _chances(position, position.tables, np.array([mask_of(cards)]))
    return [Option(cards_of(BIT[c]), float(p)) for c, p in zip(codes, chances, strict=True)]


def _passes(position: Position) -> list[Option]:
    """A beam search over the three picks, adding up the orders that give the same pass."""
    tables, priors = position.tables, np.ones(1)
    for _ in range(PASS_SIZE):
        owner, codes, chances = _chances(position, tables, tables.candidates())
        picked = (tables.passed[owner, 0] | BIT[codes]).tolist()
        totals: Counter[int] = Counter()
        for mask, chance in zip(picked, priors[owner] * chances, strict=True):
            totals[mask] += chance
        masks, weights = zip(*totals.most_common(PASS_BEAM), strict=True)
        kept = np.array([picked.index(mask) for mask in masks])
        tables, priors = tables.select(owner[kept]), np.array(weights)
        tables.advance(codes[kept])
    found = map(Option, map(cards_of, tables.passed[:, 0]), priors.tolist())
    sight = seat_sight.Sight(position.view)
    return [option for option in found if not wastes_lowest_heart(sight, option.cards)]
