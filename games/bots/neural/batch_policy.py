"""Chooses a card at each of many simulated tables, in the playing style of the seat to move."""

from dataclasses import dataclass

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import Array
from games.bots.arrays.tables import Tables

from .context import Context, Style
from .ducker import ducker_scores
from .features import Features
from .network import Network, PolicyInput

CARELESS_TEMPERATURE = 3.0


@dataclass(frozen=True)
class Decisions:
    """The network's inputs and outputs at one step, which training learns from."""

    features: Features
    inputs: PolicyInput
    logits: Array
    picks: Array  # for each position, an index into `logits`


def best_of_each(scores: Array, owner: Array) -> Array:
    """Return the index of the highest score in each group.

    `owner` gives each score's group, and must be sorted.
    """
    sizes = np.bincount(owner)
    starts = sizes.cumsum() - sizes
    padded = np.full((len(starts), sizes.max()), -np.inf, dtype=np.float32)
    padded[owner, np.arange(len(owner)) - starts.take(owner)] = scores
    return starts + padded.argmax(axis=1)


def choose_cards(
    tables: Tables,
    context: Context,
    network: Network,
    rng: np.random.Generator | None = None,
) -> tuple[Array, Decisions | None]:
    """Choose a card at each table: at random by the network's odds with `rng`, else its best."""
    candidates = tables.candidates()
    codes = bits.lowest(candidates)
    choosing = (bits.count(candidates) > 1) & tables.undecided()
    styles = context.styles.take(tables.mover_indices())

    rows = np.flatnonzero(choosing & (styles == Style.DUCKER))
    if len(rows):
        owner, options = bits.members(candidates.take(rows))
        at = rows.take(owner)
        scores = ducker_scores(tables, at, options) + _gumbel(rng, len(at))
        codes[rows] = options.take(best_of_each(scores, owner))

    rows = np.flatnonzero(choosing & (styles < Style.DUCKER))
    if not len(rows):
        return codes, None
    owner, options = bits.members(candidates.take(rows))
    features = Features(tables, context, rows)
    inputs = features.policy_input(owner, options)
    logits = network.logits(inputs)
    temperature = np.where(styles.take(rows) == Style.CARELESS, CARELESS_TEMPERATURE, 1.0)
    picks = best_of_each(logits + temperature.take(owner) * _gumbel(rng, len(owner)), owner)
    codes[rows] = options.take(picks)
    return codes, Decisions(features, inputs, logits, picks)


def _gumbel(rng: np.random.Generator | None, size: int) -> Array | float:
    """Return Gumbel noise. Adding it to logits and taking the highest samples their softmax."""
    return -np.log(rng.standard_exponential(size, dtype=np.float32) + 1e-20) if rng else 0.0
