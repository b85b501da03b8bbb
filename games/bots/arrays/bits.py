"""Sets of cards as 64-bit masks: a 16-bit lane for each suit, with the two in its lowest bit.

A card's *code* is its bit number, suit * 16 + rank - 2.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.rules import DECK, Card, Cards

Array = NDArray[Any]

RANKS = 13
NONE = np.uint64(0)
BIT = np.uint64(1) << np.arange(64, dtype=np.uint64)
SUIT = np.array([0x1FFF << 16 * suit for suit in range(4)], dtype=np.uint64)
HEARTS = SUIT[2]
CODES = np.array([suit * 16 + rank for suit in range(4) for rank in range(RANKS)])
"""The code of each `Card.index`."""

_SUIT_OF_CODE = SUIT[np.arange(64) >> 4]
BELOW = (BIT - np.uint64(1)) & _SUIT_OF_CODE
"""For each code, the lower cards of its suit. `ABOVE` has the higher ones."""
ABOVE = _SUIT_OF_CODE & ~BELOW & ~BIT
TOP_RANK = np.array([lane.bit_length() for lane in range(1 << RANKS)], dtype=np.int8)
"""For one suit's lane: 0 if it is empty, 1 for a two, up to 13 for an ace."""


def code_of(card: Card) -> int:
    return 16 * (card.index // RANKS) + card.rank - 2


def mask_of(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(sum(1 << code_of(card) for card in cards))


def cards_of(mask: np.uint64) -> Cards:
    return tuple(DECK[index] for index in np.flatnonzero(BIT[CODES] & mask))


def count(masks: Array) -> Array:
    return np.bitwise_count(masks).view(np.int8)


def lanes(masks: Array) -> Array:
    """Split 64-bit card masks into four 16-bit masks, one for each suit, on a new last axis."""
    return np.ascontiguousarray(masks, dtype="<u8").view("<u2").reshape(*masks.shape, 4)


def unpack(masks: Array) -> Array:
    """Expand each card mask into 64 booleans, along a new last axis."""
    octets = np.ascontiguousarray(masks, dtype="<u8").view(np.uint8)
    return np.unpackbits(octets, bitorder="little").view(bool).reshape(*masks.shape, 64)


def members(masks: Array) -> tuple[Array, Array]:
    """Return two arrays with an entry for each card in `masks`: its mask's index, and its code."""
    found = np.flatnonzero(unpack(masks))
    return found >> 6, found & 63


def lowest(masks: Array) -> Array:
    """The lowest code in each mask, or 64 for an empty one."""
    below = np.subtract(masks, np.uint64(1))  # unlike `-`, it wraps a scalar 0 without a warning
    return np.bitwise_count(~masks & below).astype(np.intp)


def above_any(masks: Array) -> Array:
    """Return the cards that are higher than some card of their suit in each mask."""
    by_suit = lanes(masks)
    return ((by_suit ^ -by_suit) & 0x1FFF).view("<u8")[..., 0]


def tops_of_runs(cards: Array, gone: Array) -> Array:
    """Return the bit mask `cards`, keeping only the highest of each run of equivalent cards.

    Cards of a suit are equivalent if all the cards between them are in the mask `gone`.
    """
    reach = cards
    for shift in (1, 2, 4, 8):
        reach = reach | (gone & (reach >> np.uint64(shift)))
        gone = gone & (gone >> np.uint64(shift))
    return cards & ~(reach >> np.uint64(1))
