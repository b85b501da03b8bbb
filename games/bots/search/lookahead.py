"""Hard's and Expert's searches, which compare the network's best choices by play-outs."""

from random import Random

import numpy as np

from games.bots.arrays.bits import Array
from games.bots.arrays.tables import Tables
from games.bots.neural.context import Style
from games.bots.neural.policy import Option, options
from games.bots.neural.position import Position
from games.rules import Cards

from .playouts import OPPONENTS, Playouts

WORK = 100_000
"""Cards played out for one of Expert's decisions, at most."""
STAGES = (1, 2, 3, 4)
"""The search runs in stages, which get these shares of the work."""
MIN_DEALS, MAX_DEALS = 12, 2048
MAX_CHOICES = 10
MIN_PRIOR = 1e-8
"""A choice is skipped below this fraction of the best one's prior. The network is overconfident."""
PRIOR_WEIGHT = 0.006
"""The expected gap in utility for each unit of the network's log-probability."""
PRIOR_SPREAD = 0.1
"""The standard deviation of the true gap around that."""
DROP_ERRORS = 1.3
"""A choice drops out when it is this many standard errors behind."""

QUICK_DEALS, QUICK_CHOICES, QUICK_MIN_PRIOR = 24, 4, 1e-3
QUICK_TRICKS = 3
"""For the same CPU, Hard gains more from playing further than from more deals."""
QUICK_DOUBT = 0.02
"""Hard searches only if the second choice has this fraction of the best one's prior."""
QUICK_OPPONENTS = {Style.WINNER: 0.8, Style.AVOIDER: 0.2}


def quick_search(position: Position) -> Cards:
    """Choose Hard's move by searching a few tricks ahead where the network is in doubt.

    A position always gets the same answer.
    """
    shortlist, tables = _shortlist(position, QUICK_CHOICES, QUICK_MIN_PRIOR), position.tables
    in_doubt = len(shortlist) > 1 and shortlist[1].prior >= QUICK_DOUBT * shortlist[0].prior
    # A search this short gains little in the first two tricks and the last two.
    if not (in_doubt and tables.step >= 2 * tables.seats and tables.tricks_left > 2):
        return shortlist[0].cards
    playouts = Playouts.prepare(position, QUICK_DEALS, Random(0), QUICK_OPPONENTS)
    choices = [option.cards for option in shortlist]
    results = playouts.utilities(choices, range(QUICK_DEALS), _after_tricks(tables, QUICK_TRICKS))
    return choices[_posterior(results, shortlist)[0].argmax()]


def full_search(position: Position, rng: Random, effort: float) -> Cards:
    """Choose Expert's move by simulating its best options, dropping clear losers in stages."""
    until = _horizon(position)
    share = effort * WORK / sum(STAGES) / max(until - position.tables.step, 1)
    affordable = min(MAX_CHOICES, int(share / MIN_DEALS))
    if affordable < 2:
        return quick_search(position)
    shortlist = _shortlist(position, affordable, MIN_PRIOR)
    if len(shortlist) == 1:
        return shortlist[0].cards

    size = min(MAX_DEALS, int(share * sum(STAGES) / 2))
    # A pass that counts on careless opponents cannot be taken back when they prove good.
    others = {Style.WINNER: 1.0} if position.tables.passing else OPPONENTS
    playouts = Playouts.prepare(position, size, rng, others)
    results = np.empty((len(shortlist), 0))
    for stage in STAGES:
        done, more = results.shape[1], stage * min(int(share / len(shortlist)), size // sum(STAGES))
        fresh = playouts.utilities(
            [option.cards for option in shortlist], range(done, done + more), until
        )
        results = np.hstack([results, fresh])
        gaps, errors = _posterior(results, shortlist)
        ahead = np.argsort(-gaps, kind="stable")
        kept = [i for i in ahead if gaps[i] + DROP_ERRORS * errors[i] >= gaps.max()]
        shortlist, results = [shortlist[i] for i in kept], results[kept]
        if len(shortlist) == 1:
            break
    return shortlist[0].cards


def _shortlist(position: Position, size: int, min_prior: float) -> list[Option]:
    ranked = options(position)[:size]
    return [option for option in ranked if option.prior >= min_prior * ranked[0].prior]


def _horizon(position: Position) -> int:
    """Return the step at which simulation stops and the critic network estimates the rest.

    Early in a round the critic is less noisy than playing to the end.
    """
    tables = position.tables
    if tables.passing:
        return 3 * tables.seats
    return _after_tricks(tables, 6) if tables.tricks_left > 9 else tables.last_choice


def _after_tricks(tables: Tables, tricks: int) -> int:
    """Return the step at which `tricks` more tricks are over, counting the one in play."""
    return tables.seats * (tables.step // tables.seats + tricks)


def _posterior(results: Array, shortlist: list[Option]) -> tuple[Array, Array]:
    """Estimate how much better each choice is than the first, and the standard error of that.

    It combines the simulated results with the network's probabilities.
    """
    gaps = results - results[0]
    # A small sample can miss a rare disaster, so its variance has a floor.
    noise = (gaps.var(axis=1, ddof=1) + 1 / gaps.shape[1]) / gaps.shape[1]
    noise[0] = noise[1:].min()
    trust = PRIOR_SPREAD**2 / (PRIOR_SPREAD**2 + noise)
    suggested = PRIOR_WEIGHT * np.log([option.prior / shortlist[0].prior for option in shortlist])
    # The prior always keeps a little weight, so that the network's favourite wins a tie.
    return trust * gaps.mean(axis=1) + (1.1 - trust) * suggested, np.sqrt(trust * noise)
