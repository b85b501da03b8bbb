"""Each seat's chance of winning the game, for a review's chart.

`arrays/stakes.py` has the same estimate for the search. This one spares the server numpy's 20 MB.
"""

from collections.abc import Sequence
from math import exp, inf, sqrt

from games.rules import Rules, Stacks, Standing


def win_chances(standing: Standing) -> tuple[float, ...]:
    """Estimate each seat's chance of winning the game, if all play equally well from here."""
    rules = standing.rules
    left = rules.max_rounds - standing.rounds_played if rules.max_rounds else inf
    weights: Sequence[float]
    if standing.over:
        weights = [seat in standing.winners for seat in range(rules.seats)]
    elif isinstance(standing, Stacks):
        weights = _by_chips(standing, left)
    else:
        weights = _by_points(standing, left)
    return tuple(len(rules.side_of(0)) * each / sum(weights) for each in weights)


def _by_points(standing: Standing, rounds_left: float) -> list[float]:
    rules, totals = standing.rules, standing.totals_in_play
    scale, sides = rules.moon_points / Rules().moon_points, rules.seats // len(rules.side_of(0))
    room = rules.target - max(totals)
    rounds = min(max(0.9 + room * sides / (32 * scale), 1), max(rounds_left, 1))
    return [exp((min(totals) - total) / (6 * scale * sqrt(rounds))) for total in totals]


def _by_chips(standing: Stacks, rounds_left: float) -> list[float]:
    stacks, pool, playing = standing.totals_in_play, standing.pool_after_ante, standing.still_in
    total = sum(stacks) + pool
    swing = max(standing.ante, 1) * sqrt(max(rounds_left, 1))
    power = min(max(total / (5 * swing), 1), 60)
    return [
        ((stack + pool * is_in / sum(playing)) / total) ** power
        for stack, is_in in zip(stacks, playing, strict=True)
    ]
