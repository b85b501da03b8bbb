"""Look-up tables of the points in any set of one suit's cards, on the network's scale."""

from functools import lru_cache

import numpy as np

from games.bots.arrays.bits import RANKS, Array

MOON = 52
"""The penalty cards add up to this, whatever they are worth under the rules."""
MOST_BONUS = 120
"""If the bonus cards would add up to more, every value is scaled down, to fit an 8-bit input."""

_MEMBERS = (np.arange(1 << RANKS)[:, None] >> np.arange(RANKS) & 1).astype(np.uint8)


def point_tables(values: Array) -> tuple[Array, Array]:
    """Return a flat look-up table for these [table, code] values, and each [table, suit]'s start.

    The entry at a start plus a one-suit mask is the sum of those cards' values, without signs.
    """
    numbers: dict[bytes, int] = {}
    rows = np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in values])
    return _sums(tuple(numbers)), (4 * rows[:, None] + np.arange(4)) << RANKS


@lru_cache(maxsize=16)
def _sums(rows: tuple[bytes, ...]) -> Array:
    values = np.frombuffer(b"".join(rows), np.int8).astype(np.float32).reshape(-1, 64)
    penalty, bonus = values.clip(min=0).sum(axis=1), -values.clip(max=0).sum(axis=1)
    moons = np.maximum(penalty, bonus * MOON / MOST_BONUS).repeat(4)[:, None]
    sums = np.abs(values).reshape(-1, 16)[:, :RANKS] @ _MEMBERS.T
    return np.ceil(MOON * sums / moons).astype(np.int8).reshape(-1)
