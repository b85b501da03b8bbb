"""A crude player for batches of tables: it ducks, throws its worst card and leads low."""

import numpy as np

from games.bots.arrays.bits import ABOVE, BELOW, BIT, HEARTS, QUEEN, Array, count
from games.bots.arrays.tables import Tables


def ducker_scores(tables: Tables, rows: Array, codes: Array) -> Array:
    """How much it likes each card, given the table that each is held at."""
    rank, suit = codes & 15, codes >> 4
    hand = tables.hands.take(tables.seats * rows + tables.mover.take(rows))
    queen = tables.queen.take(rows) & tables.unplayed.take(rows)
    is_queen = BIT.take(codes) & queen != 0
    risks_queen = (codes >= QUEEN) & (queen != 0)
    length = count(hand & (ABOVE.take(codes) | BELOW.take(codes)))
    burden = rank - 0.7 * length + 3 * (suit == HEARTS) + 9 * risks_queen + 9 * is_queen
    if tables.passing:
        return burden - 6 * ((suit == QUEEN >> 4) & (codes < QUEEN))
    if tables.place == 0:
        return -rank - 0.5 * length - 20 * risks_queen
    best = tables.best.take(rows)
    safe = tables.place == tables.seats - 1 or tables.step < tables.seats
    overtaking = (rank if safe else -rank) - 30 * is_queen - 10 * risks_queen * (not safe)
    following = np.where(codes < best, 20 + rank + 20 * is_queen, overtaking)
    return np.where(suit == best >> 4, following, burden)
