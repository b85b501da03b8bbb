"""The network's six input slots for seats, counted from the seat to move."""

import numpy as np

from games.bots.arrays.bits import Array

SLOTS = 6
SLOTS_OF = {3: [0, 1, 5], 4: [0, 1, 3, 5], 5: [0, 1, 3, 4, 5], 6: [0, 1, 2, 3, 4, 5]}
"""Each seat's slot, by the number of seats. The neighbours and a partner always get the same
slots, so that what is learnt at one size of table carries over to the others."""


def in_slots(by_seat: Array, axis: int = 1) -> Array:
    """Spread an array's entries for each seat over the slots. Unused slots hold zeros."""
    spread = np.zeros((*by_seat.shape[:axis], SLOTS, *by_seat.shape[axis + 1 :]), by_seat.dtype)
    spread.swapaxes(0, axis)[SLOTS_OF[by_seat.shape[axis]]] = by_seat.swapaxes(0, axis)
    return spread
