"""Sets of cards as 64-bit masks: a 16-bit lane for each suit, with the two in its lowest bit.

A card's *code* is its bit number, suit * 16 + rank - 2.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
JACK = DIAMONDS * 16 + 9
QUEEN = SPADES * 16 + 10

NONE = np.uint64(0)
BIT = np.uint64(1) << np.arange(64, dtype=np.uint64)
SUIT = np.array([0x1FFF << 16 * suit for suit in range(4)], dtype=np.uint64)
DECK = np.bitwise_or.reduce(SUIT)
CODES = np.array([suit * 16 + rank for suit in range(4) for rank in range(13)])
"""The code of each `Card.index`."""

_SUIT_OF_CODE = SUIT[np.arange(64) >> 4]
BELOW = (BIT - np.uint64(1)) & _SUIT_OF_CODE
ABOVE = _SUIT_OF_CODE & ~BELOW & ~BIT
TOP_RANK = np.array([lane.bit_length() for lane in range(1 << 13)], dtype=np.int8)
"""For one suit's lane: 0 if it is empty, 1 for a two, up to 13 for an ace."""


def count(masks: Array) -> Array:
    return np.bitwise_count(masks).view(np.int8)


def holds(masks: Array, code: int) -> Array:
    return (masks & BIT[code]) != 0


def lanes(masks: Array) -> Array:
    """Split masks by suit, along a new last axis."""
    return np.ascontiguousarray(masks, dtype="<u8").view("<u2").reshape(*masks.shape, 4)


def unpack(masks: Array) -> Array:
    """Masks as 64 booleans each, along a new last axis."""
    octets = np.ascontiguousarray(masks, dtype="<u8").view(np.uint8)
    return np.unpackbits(octets, bitorder="little").view(bool).reshape(*masks.shape, 64)


def members(masks: Array) -> tuple[Array, Array]:
    """Every card of a row of masks, in order: which mask it is in, and its code."""
    found = np.flatnonzero(unpack(masks))
    return found >> 6, found & 63


def lowest(masks: Array) -> Array:
    """The lowest code in each mask, none of which may be empty."""
    return np.bitwise_count(~masks & (masks - np.uint64(1))).astype(np.intp)


def tops_of_runs(cards: Array, gone: Array) -> Array:
    """Keep the highest of each run of cards that have only `gone` cards between them."""
    reach = cards
    for shift in (1, 2, 4, 8):
        reach = reach | (gone & (reach >> np.uint64(shift)))
        gone = gone & (gone >> np.uint64(shift))
    return cards & ~(reach >> np.uint64(1))
