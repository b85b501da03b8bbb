"""Look-up tables that describe one seat's holding in one suit.

Only the order of the unplayed cards matters, so a holding is reduced to its *shape*: a bit for
each unplayed card of the suit, lowest first and set if the seat holds it, under a leading 1.
"""

import numpy as np

from games.bots.arrays.bits import RANKS, Array

_RANKS = np.arange(RANKS)
_TERNARY = (((np.arange(1 << RANKS)[:, None] >> _RANKS) & 1) @ 3 ** (12 - _RANKS)).astype(np.int32)


def _all_shapes() -> Array:
    """Build the table of shapes for every state of a suit's 13 cards.

    Each card is gone (0), in another hand (1) or held (2).
    """
    shapes = np.ones(1, dtype=np.uint16)
    for _ in _RANKS:
        shapes = np.concatenate([shapes, shapes * 2, shapes * 2 + 1])
    return shapes


def _describe_shapes() -> Array:
    shapes = np.arange(1 << 14)[:, None]
    unplayed = (shapes >> (_RANKS + 1)) > 0
    held = unplayed & ((shapes >> _RANKS) & 1 == 1)
    others = unplayed & ~held
    length, out = held.sum(axis=1), others.sum(axis=1)
    below = others.cumsum(axis=1)
    above = out[:, None] - below
    from_bottom = held.cumsum(axis=1) - 1
    from_top = length[:, None] - 1 - from_bottom

    def nth(order: Array, position: int, values: Array) -> Array:
        return (values * (held & (order == position))).sum(axis=1)

    columns = [
        length,
        length == 0,
        nth(from_bottom, 0, below),
        nth(from_bottom, 1, below),
        nth(from_bottom, 2, below),
        nth(from_top, 0, above),
        nth(from_top, 1, above),
        (held * (below - 2 * from_bottom)).max(axis=1).clip(0),  # how easily it is put on lead
        out,
        out == 0,
        length == 1,
        nth(from_bottom, 3, below),
        nth(from_top, 2, above),
        (held & (above == 0)).sum(axis=1),
        (held & (below == 0)).sum(axis=1),
        (held * (above - from_top)).max(axis=1).clip(0),  # how far it is from running the suit
    ]
    return np.stack(columns, axis=1).astype(np.int8)


_SHAPES = _all_shapes()
FULL = _describe_shapes()
BRIEF = np.ascontiguousarray(FULL[:, :8])


def shape(held: Array, unplayed: Array) -> Array:
    """Look up the shape of each one-suit mask in `held`, which must be within `unplayed`."""
    return _SHAPES.take(_TERNARY.take(held) + _TERNARY.take(unplayed))
