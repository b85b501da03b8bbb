"""Estimates each pass or card open to a seat, by simulating deals that fit what it has seen."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from games.bots.arrays.bits import HEARTS, Array, unpack
from games.bots.endgame.checking import with_proof
from games.bots.estimates import Estimate
from games.bots.knowledge.certainties import Proved, certainties
from games.bots.knowledge.counting import Sight
from games.bots.knowledge.goals import goal_of
from games.bots.neural.context import Style
from games.bots.neural.policy import options
from games.bots.neural.position import Position
from games.bots.search.breakdown import breakdown
from games.bots.search.playouts import Playouts
from games.rules import PASS_SIZE, Cards, IllegalMoveError, SeatView

WORK = 60_000
"""Cards played out for one decision."""
WORLDS = range(96, 513)
FEWEST_WORLDS = 8
PASSES = 5
OTHERS = {Style.WINNER: 1.0}
"""The chances are those at a table of Hard players."""
UNPROVED = 0.001
"""How far from 0 and 1 a chance stays without a proof."""
PRIOR_WEIGHT, PRIOR_SPREAD = 0.006, 0.05
"""The utility that a unit of the network's log-probability suggests, and how far truth strays."""
LEAST_PRIOR = 1e-9


def evaluate(
    view: SeatView,
    rng: Random,
    also: Cards = (),
    effort: float = 1.0,
    passes: Sequence[Cards] = (),
) -> list[Estimate]:
    """Estimate every legal card, or a few good passes and the pass `also`. Return the best first.

    If `passes` is given, those are estimated in place of the good passes.
    """
    if view.board is not None and not view.legal:
        raise IllegalMoveError("It is not your turn")
    position = Position.of(view)
    priors = dict(options(position))
    tried_as = _choices(position, passes or list(priors)[:PASSES], tuple(sorted(also)))
    tried = list(dict.fromkeys(tried_as.values()))
    size = WORK // (len(tried) * (position.tables.end - position.tables.step))
    size = max(int(effort * min(max(size, WORLDS[0]), WORLDS[-1])), FEWEST_WORLDS)
    played = Playouts.prepare(position, size, rng, OTHERS).to_end(tried, range(size))

    payoff, sight = played.payoff, Sight(view)
    gain, chance = payoff.gain[:, :, 0], payoff.chance[:, :, 0]
    expected = gain if sight.goal.more_is_better else -gain
    worth = gain - goal_of(view.standing).par(view.seat, payoff.gain.mean(axis=2))
    best = worth.mean(axis=1).argmax()
    events, parts = breakdown(played, worth, position.stakes, view.rules)
    if view.board:
        events["trick"] = played.wins_trick[:, :, 0]
    hearts = unpack(played.taken[:, :, 0] & HEARTS) @ position.tables.values[0].astype(float)
    merits = _merits(payoff.utility[:, :, 0], np.array([priors.get(c, 0) for c in tried]))
    rows = {cards: tried.index(same) for cards, same in tried_as.items()}

    def estimate(cards: Cards, row: int) -> Estimate:
        proved = certainties(sight, cards[0]) if view.board else {}
        chances: dict[str, Any] = {k: _chance(v[row], proved.get(k)) for k, v in events.items()}
        return Estimate(
            cards,
            float(worth[row].mean()),
            *_mean_and_error(worth[best] - worth[row]),
            float(expected[row].mean()),
            float(chance[row].mean()),
            *_mean_and_error(chance[best] - chance[row]),
            hearts=float(hearts[row].mean()),
            parts={cause: float(part[row].mean()) for cause, part in parts.items()},
            errors={c: _mean_and_error(worth[row] - worth[other])[1] for c, other in rows.items()},
            merit=float(merits[row]),
            **chances,
        )

    return sorted((estimate(cards, row) for cards, row in rows.items()), key=lambda each: each.gap)


def solved(
    view: SeatView, estimates: Sequence[Estimate], cards: Cards
) -> tuple[Cards, list[Estimate]]:
    """Check whether the endgame solver proves another card better than the one in `cards`.

    Return the best card found, and `estimates` with any proof attached to that card's entry.
    """
    if view.board is None:
        return cards, list(estimates)
    better, proof = with_proof(view, cards[0])
    return (better,), [replace(e, proof=proof) if e.cards == (better,) else e for e in estimates]


def _choices(position: Position, passes: Sequence[Cards], also: Cards) -> dict[Cards, Cards]:
    """Map each pass or card to be estimated to the equivalent one that is simulated for it."""
    view = position.view
    if view.board is not None:
        return {(card,): (position.equivalent(card),) for card in reversed(view.legal)}
    if also and not len(also) == len({*also} & {*view.hand}) == PASS_SIZE:
        raise IllegalMoveError("A pass is three different cards from the hand")
    return {cards: cards for cards in (*passes, also) if cards}


def _chance(happened: Array, proved: Proved) -> float:
    return float(np.clip(happened.mean(), UNPROVED, 1 - UNPROVED) if proved is None else proved)


def _merits(utility: Array, priors: Array) -> Array:
    """Score each choice by its simulated lead over the network's first, discounted for noise."""
    gaps, worlds = utility - utility[priors.argmax()], utility.shape[1]
    trust = PRIOR_SPREAD**2 / (PRIOR_SPREAD**2 + (gaps.var(axis=1, ddof=1) + 1 / worlds) / worlds)
    suggested = PRIOR_WEIGHT * np.log(np.maximum(priors / priors.max(), LEAST_PRIOR))
    return np.asarray(trust * gaps.mean(axis=1) + (1.05 - trust) * suggested)


def _mean_and_error(samples: Array) -> tuple[float, float]:
    return float(samples.mean()), float(samples.std(ddof=1) / np.sqrt(len(samples)))
