"""Checking the network's choices by playing each out over the same worlds."""

from random import Random

import numpy as np

from games.bots.arrays.bits import Array
from games.bots.arrays.tables import Tables
from games.bots.neural.context import Style
from games.bots.neural.policy import Option, options
from games.bots.neural.position import Position
from games.rules import Cards

from .playouts import Trials

WORK = 100_000
"""Cards played out for one of Expert's decisions, at most."""
HEATS = (1, 2, 3, 4)
"""How the work is shared between the heats."""
MIN_WORLDS, MAX_WORLDS = 12, 2048
MAX_CHOICES = 10
MIN_PRIOR = 1e-8
"""The network is surer than it should be, so only a choice that it all but rules out is skipped."""
PRIOR_WEIGHT = 0.006
"""The utility that the network's preference suggests, for each unit of log-probability."""
PRIOR_SPREAD = 0.1
"""How far true gaps in utility stray from that suggestion."""
DOUBT = 1.3
"""A choice drops out when it is this many standard errors behind."""

GLANCE_WORLDS, GLANCE_CHOICES, GLANCE_MIN_PRIOR = 28, 4, 1e-4
GLANCE_OPPONENTS = {Style.WINNER: 0.7, Style.AVOIDER: 0.3}
GLANCE_LATENESS = range(4, 8)
"""The middle of a round, where the network makes most of its costly errors."""


def glance(position: Position) -> Cards:
    """Hard's look to the end of the next trick. A position always gets the same answer."""
    field, tables = _field(position, GLANCE_CHOICES, GLANCE_MIN_PRIOR), position.tables
    if len(field) == 1 or tables.passing or tables.lateness not in GLANCE_LATENESS:
        return field[0].cards
    trials = Trials.prepare(position, GLANCE_WORLDS, Random(0), GLANCE_OPPONENTS)
    choices = [option.cards for option in field]
    results = trials.utilities(choices, range(GLANCE_WORLDS), _after_tricks(tables, 2))
    return choices[_posterior(results, field)[0].argmax()]


def search(position: Position, rng: Random, effort: float) -> Cards:
    """Expert's race, in which choices that fall behind drop out."""
    until = _horizon(position.tables)
    share = effort * WORK / sum(HEATS) / max(until - position.tables.step, 1)
    affordable = min(MAX_CHOICES, int(share / MIN_WORLDS))
    if affordable < 2:
        return glance(position)
    field = _field(position, affordable, MIN_PRIOR)
    if len(field) == 1:
        return field[0].cards

    size = min(MAX_WORLDS, int(share * sum(HEATS) / 2))
    trials = Trials.prepare(position, size, rng)
    results = np.empty((len(field), 0))
    for heat in HEATS:
        done, more = results.shape[1], heat * min(int(share / len(field)), size // sum(HEATS))
        fresh = trials.utilities(
            [option.cards for option in field], range(done, done + more), until
        )
        results = np.hstack([results, fresh])
        gaps, doubts = _posterior(results, field)
        ahead = np.argsort(-gaps, kind="stable")
        kept = [i for i in ahead if gaps[i] + DOUBT * doubts[i] >= gaps.max()]
        field, results = [field[i] for i in kept], results[kept]
        if len(field) == 1:
            break
    return field[0].cards


def _field(position: Position, size: int, min_prior: float) -> list[Option]:
    ranked = options(position)[:size]
    return [option for option in ranked if option.prior >= min_prior * ranked[0].prior]


def _horizon(tables: Tables) -> int:
    """Where the critic takes over: early on it is less noisy than playing out, later worse."""
    if tables.passing:
        return 3 * tables.seats
    return _after_tricks(tables, 6) if tables.lateness < 4 else tables.last_choice


def _after_tricks(tables: Tables, tricks: int) -> int:
    """The step at which so many tricks are over, counting the one in play."""
    return tables.seats * (tables.step // tables.seats + tricks)


def _posterior(results: Array, field: list[Option]) -> tuple[Array, Array]:
    """Each choice's gap to the first, and its standard error, blending results and preference."""
    gaps = results - results[0]
    # A small sample can miss a rare disaster, so its variance is never taken for nothing.
    noise = (gaps.var(axis=1, ddof=1) + 1 / gaps.shape[1]) / gaps.shape[1]
    noise[0] = noise[1:].min()
    trust = PRIOR_SPREAD**2 / (PRIOR_SPREAD**2 + noise)
    suggested = PRIOR_WEIGHT * np.log([option.prior / field[0].prior for option in field])
    # The small pull that always remains lets the network's favourite win a tie.
    return trust * gaps.mean(axis=1) + (1.1 - trust) * suggested, np.sqrt(trust * noise)
