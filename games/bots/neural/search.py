"""Expert's search: race the network's plausible choices over the same worlds."""

from random import Random

import numpy as np

from games.rules import Cards

from .bits import Array
from .policy import options
from .position import Position
from .tables import LAST_STEP
from .trials import Trials

WORK = 24_000
"""Cards played out for one decision, at most."""
HEATS = (1, 2, 4)
"""How the work is shared between the heats. Choices that are clearly behind drop out after each."""
LOOK_AHEAD = 3
"""Tricks played out before the critic takes over, the present one included."""
MAX_WORLDS = 1024
MIN_WORLDS = 8
MAX_CHOICES = 5
MIN_PRIOR = 0.01
PRIOR_WEIGHT = 0.012
"""The utility that the network's preference suggests, for each unit of log-probability."""
PRIOR_SPREAD = 0.03
"""How far true gaps in utility stray from that suggestion."""


def search(position: Position, rng: Random, effort: float) -> Cards:
    ranked = options(position)[:MAX_CHOICES]
    field = [option for option in ranked if option.prior >= MIN_PRIOR * ranked[0].prior]
    step = position.tables.step
    until = 4 * (max(step, 0) // 4 + LOOK_AHEAD)
    share = effort * WORK / sum(HEATS) / (max(min(until, LAST_STEP) - step, 0) + 1)
    if len(field) == 1 or share < MIN_WORLDS * len(field):
        return ranked[0].cards

    trials = Trials.prepare(position, min(MAX_WORLDS, int(share * sum(HEATS) / 2)), rng)
    results = np.empty((len(field), 0))
    for heat in HEATS:
        done = results.shape[1]
        worlds = range(done, min(done + int(heat * share / len(field)), len(trials.worlds)))
        fresh = trials.utilities([option.cards for option in field], worlds, until)
        results = np.hstack([results, fresh])
        gaps, doubts = _posterior(results, np.log([option.prior for option in field]))
        order = [
            i for i in np.argsort(-gaps, kind="stable") if gaps[i] + 1.5 * doubts[i] >= gaps.max()
        ]
        field, results = [field[i] for i in order], results[order]
        if len(field) == 1 or worlds.stop == len(trials.worlds):
            break
    return field[0].cards


def _posterior(results: Array, log_priors: Array) -> tuple[Array, Array]:
    """Each choice's gap to the first, and its standard error, blending results and preference."""
    gaps = results - results[0]
    noise = gaps.var(axis=1, ddof=1) / gaps.shape[1] + 1e-6
    noise[0] = noise[1:].min()
    trust = PRIOR_SPREAD**2 / (PRIOR_SPREAD**2 + noise)
    suggested = PRIOR_WEIGHT * (log_priors - log_priors[0])
    # The small pull that remains makes the network's favourite win a tie.
    return trust * gaps.mean(axis=1) + (1.05 - trust) * suggested, np.sqrt(trust * noise)
