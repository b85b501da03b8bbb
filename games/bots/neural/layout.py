"""The fixed layout of the networks' inputs: slots for five seats, one "queen" and one "jack".

The "queen" is the costliest card under the rules, and the "jack" is the best bonus card. All other
penalty cards go in the inputs that count hearts in Black Lady.
"""

from functools import cache

import numpy as np

from games.bots.arrays.bits import Array, code_of, lowest
from games.rules import QUEEN_OF_SPADES

PLACES = 5
_CODE_OR_QUEEN = np.array([*range(64), code_of(QUEEN_OF_SPADES)])


def queen_code(queen: Array) -> Array:
    """Return the bit number of the single card in each mask, or the Q♠'s if a mask is empty.

    The networks for chip games were trained with the Q♠ as the value for "no such card".
    """
    return _CODE_OR_QUEEN.take(lowest(queen))


@cache
def places_of(seats: int) -> list[int]:
    """Return the network's input slot (0 to 4) for each seat, counted from the seat to move.

    With six seats, two share a slot. The left and right neighbours always get the same slots, so
    that what is learnt at one size of table carries over to others.
    """
    return [*(min(seat, PLACES - 2) for seat in range(seats - 1)), PLACES - 1]


def in_places(by_seat: Array, axis: int = 1) -> Array:
    """Copy an array's entries for each seat into the network's five input slots for seats.

    Seats are counted from the one to move. Unused slots hold zeros.
    """
    spread = np.zeros((*by_seat.shape[:axis], PLACES, *by_seat.shape[axis + 1 :]), by_seat.dtype)
    places, seats = spread.swapaxes(0, axis), by_seat.swapaxes(0, axis)
    used = min(len(seats), PLACES) - 1
    places[:used], places[-1] = seats[:used], seats[-1]
    return spread
