"""The network's probability for each pass or card in one position, with no search."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import BIT, Array, cards_of, mask_of
from games.bots.arrays.tables import Tables
from games.rules import PASS_SIZE, Cards

from .allowed import allowed_cards
from .features import Features
from .position import Position

PASS_BEAM = 24


class Option(NamedTuple):
    """A pass or a card, and the network's probability of choosing it."""

    cards: Cards
    prior: float


def options(position: Position) -> list[Option]:
    """Return the possible passes or cards with the network's probabilities, the highest first."""
    found = _passes(position) if position.tables.passing else _plays(position)
    return sorted(found, key=lambda option: -option.prior)


def _probabilities(
    position: Position, tables: Tables, candidates: Array
) -> tuple[Array, Array, Array]:
    rows = np.arange(len(tables))
    features = Features(tables, position.context.select(np.zeros_like(rows)), rows)
    owner, codes = bits.members(candidates)
    logits = position.network.logits(features.policy_input(owner, codes))
    weights = np.exp(logits.astype(float) - logits.max()) + 1e-300
    return owner, codes, weights / np.bincount(owner, weights)[owner]


def _plays(position: Position) -> list[Option]:
    cards = {*map(position.equivalent, allowed_cards(position.view))}
    if len(cards) == 1:
        return [Option((*cards,), 1.0)]
    _, codes, chances = _probabilities(position, position.tables, np.array([mask_of(cards)]))
    return [Option(cards_of(BIT[c]), float(p)) for c, p in zip(codes, chances, strict=True)]


def _passes(position: Position) -> list[Option]:
    """Return the network's likeliest passes, by a beam search that picks one card at a time.

    The probabilities of picking the same three cards in different orders are added up.
    """
    tables, priors = position.tables, np.ones(1)
    for _ in range(PASS_SIZE):
        owner, codes, chances = _probabilities(position, tables, tables.candidates())
        picked = (tables.passed[owner, 0] | BIT[codes]).tolist()
        totals: Counter[int] = Counter()
        for mask, chance in zip(picked, priors[owner] * chances, strict=True):
            totals[mask] += chance
        masks, weights = zip(*totals.most_common(PASS_BEAM), strict=True)
        kept = np.array([picked.index(mask) for mask in masks])
        tables, priors = tables.select(owner[kept]), np.array(weights)
        tables.advance(codes[kept])
    return list(map(Option, map(cards_of, tables.passed[:, 0]), priors.tolist()))
