"""What happened in each play-out, and which part of its worth is due to what.

Arrays are [choice, world], for the seat that chooses.
"""

from typing import NamedTuple

import numpy as np

from games.bots.arrays.bits import Array
from games.bots.arrays.stakes import ChipStakes, Stakes
from games.bots.estimates import Cause
from games.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Rules

from .playouts import Ending


class Account(NamedTuple):
    events: dict[str, Array]  # by the names of an estimate's chances
    parts: dict[Cause, Array]


def account(ending: Ending, worth: Array, stakes: Stakes, rules: Rules) -> Account:
    if isinstance(stakes, ChipStakes):
        return _in_chips(ending, stakes)
    return _in_points(ending, worth, rules)


def _in_points(ending: Ending, worth: Array, rules: Rules) -> Account:
    """A moon's part is how far it leaves the seat from a round in which it took nothing."""
    shot = (ending.hearts == 13) & ending.queen
    moon, against = shot[:, :, 0], shot[:, :, 1:].any(axis=2)
    queen, jack, plain = ending.queen[:, :, 0], ending.jack[:, :, 0], ~(moon | against)
    events = {"queen": queen, "moon": moon, "moon_against": against}
    parts = {
        Cause.QUEEN: -float(rules.value(QUEEN_OF_SPADES)) * (queen & plain),
        Cause.HEARTS: -1.0 * ending.hearts[:, :, 0] * plain,
    }
    if bonus := rules.value(JACK_OF_DIAMONDS):
        events["jack"], parts[Cause.JACK] = jack, -float(bonus) * jack
    rest = worth - sum(parts.values()) - sum(map(rules.value, rules.scoring_cards)) / rules.seats
    return Account(events, parts | {Cause.MOON: rest * moon, Cause.MOON_AGAINST: rest * against})


def _in_chips(ending: Ending, stakes: ChipStakes) -> Account:
    """Staying clear is worth the usual prize; the rest is for a jack, or for how many share."""
    gain, hearts = ending.outcome.gain[:, :, 0], ending.hearts
    moon, against = hearts[:, :, 0] == 13, (hearts[:, :, 1:] == 13).any(axis=2)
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
    return Account(events | {"alone": paid & (winners == 1)}, parts | {Cause.CLEAR: prize})
