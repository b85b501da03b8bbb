"""Splits a choice's expected score by cause (queen, hearts, moon), to explain advice.

It also records which events, such as a moon, happened in each simulated round. Arrays are indexed
by [choice, sampled deal], and describe the choosing seat together with any partner.
"""

from typing import NamedTuple

import numpy as np

from games.bots.arrays.bits import Array, mask_of
from games.bots.arrays.stakes import ChipStakes, Stakes
from games.bots.estimates import Cause
from games.bots.knowledge.values import costly_cards
from games.rules import Rules

from .playouts import PlayedOut


class Breakdown(NamedTuple):
    events: dict[str, Array]  # whether each happened, by the names of an `Estimate`'s chances
    parts: dict[Cause, Array]  # these add up to the worth, less a constant


def breakdown(played: PlayedOut, worth: Array, stakes: Stakes, rules: Rules) -> Breakdown:
    if isinstance(stakes, ChipStakes):
        return _split_chips(played, stakes)
    return _split_points(played, worth, rules)


def _moons(shot: Array) -> tuple[Array, Array]:
    """Return, for each simulated round, whether this side shot the moon and whether another did."""
    return shot[:, :, 0], shot.any(axis=2) & ~shot[:, :, 0]


def _split_points(played: PlayedOut, worth: Array, rules: Rules) -> Breakdown:
    """Split each simulated round's value to the seat by cause: queen, hearts, jack or moon.

    A moon's part is measured against a round in which the seat took no points.
    """
    tally, taken = played.tally, played.taken[:, :, 0]
    moon, against = _moons(tally.moon & rules.definition.has_moon)
    plain, costly = ~(moon | against), costly_cards(rules)
    in_costly = np.sum([rules.value(c) * (taken & mask_of([c]) != 0) for c in costly], axis=0)
    events, parts = {"moon": moon, "moon_against": against}, {}
    if costly:
        events["queen"], parts[Cause.QUEEN] = in_costly > 0, -1.0 * in_costly * plain
    parts[Cause.HEARTS] = -1.0 * (tally.penalty[:, :, 0] - in_costly) * plain
    if rules.bonus_cards:
        events["jack"], parts[Cause.JACK] = tally.bonus[:, :, 0] < 0, -1.0 * tally.bonus[:, :, 0]
    rest = worth - sum(parts.values()) - sum(rules.values.values()) / len(rules.sides)
    return Breakdown(events, parts | {Cause.MOON: rest * moon, Cause.MOON_AGAINST: rest * against})


def _split_chips(played: PlayedOut, stakes: ChipStakes) -> Breakdown:
    """Split the chips that the seat won in each simulated round of a chip game by cause.

    Taking no heart is credited with the mean prize. The rest is attributed to the pool being
    carried over or shared.
    """
    gain, hearts = played.payoff.gain[:, :, 0], played.tally.penalty
    moon, against = _moons(played.tally.moon)
    clear = hearts[:, :, 0] == 0
    winners = (stakes.playing & (hearts == 0)).sum(axis=2) * ~(moon | against)
    paid, stands = clear & (winners > 0), winners == 0
    prize = clear * (gain[paid].mean() if paid.any() else 0.0)
    events = {"moon": moon, "moon_against": against, "clear": clear, "stands": stands}
    shares = {
        Cause.MOON: moon,
        Cause.MOON_AGAINST: against,
        Cause.STANDS: stands & ~(moon | against),
        Cause.ALONE: ~stands,
    }
    parts = {cause: np.where(where, gain - prize, 0) for cause, where in shares.items()}
    return Breakdown(events | {"alone": paid & (winners == 1)}, parts | {Cause.CLEAR: prize})
