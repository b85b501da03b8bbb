"""What depends on the number of seats. Every network has five places, and some may be empty."""

import numpy as np

from games.bots.arrays.bits import BIT, DECK, Array

SEAT_COUNTS = (3, 4, 5)
PLACES = 5
_TWO_OF_CLUBS, _TWO_OF_DIAMONDS = BIT[0], BIT[16]
DECKS = {3: DECK ^ _TWO_OF_DIAMONDS, 4: DECK, 5: DECK ^ _TWO_OF_DIAMONDS ^ _TWO_OF_CLUBS}
HAND_SIZES = {3: 17, 4: 13, 5: 10}
AROUND = {n: (np.arange(n)[:, None] + np.arange(n)) % n for n in SEAT_COUNTS}
"""AROUND[seats][seat] lists the seats clockwise, starting with that one."""
USED_PLACES = {3: [0, 1, 4], 4: [0, 1, 2, 4], 5: [0, 1, 2, 3, 4]}
"""The seats on the left and on the right always have the same places, so skill carries over."""


def placed(by_seat: Array, axis: int = 1) -> Array:
    """Spread an axis of seats, counted from the mover, over the five places."""
    spread = np.zeros((*by_seat.shape[:axis], PLACES, *by_seat.shape[axis + 1 :]), by_seat.dtype)
    places, seats = spread.swapaxes(0, axis), by_seat.swapaxes(0, axis)
    places[: len(seats) - 1], places[-1] = seats[:-1], seats[-1]
    return spread
