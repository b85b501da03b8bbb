"""A crude training opponent: it plays under tricks, discards its worst card and leads low."""

import numpy as np

from games.bots.arrays.bits import ABOVE, BELOW, BIT, Array, count
from games.bots.arrays.tables import Tables


def ducker_scores(tables: Tables, rows: Array, codes: Array) -> Array:
    """Score each candidate card for the ducking player, which plays the highest.

    `rows` gives each card's table.
    """
    rank, suit = codes & 15, codes >> 4
    hand = tables.hands.take(tables.seats * rows + tables.mover.take(rows))
    card, costly = BIT.take(codes), (tables.costly & tables.unplayed).take(rows)
    is_costly, is_ordinary = card & costly != 0, card & tables.penalties.take(rows) & ~costly != 0
    risks_costly = (card | BELOW.take(codes)) & costly != 0
    length = count(hand & (ABOVE.take(codes) | BELOW.take(codes)))
    burden = rank - 0.7 * length + 3 * is_ordinary + 9 * risks_costly + 9 * is_costly
    if tables.passing:
        return burden - 6 * (ABOVE.take(codes) & costly != 0)
    if tables.on_trick == 0:
        return -rank - 0.5 * length - 20 * risks_costly
    best = tables.best.take(rows)
    safe = tables.on_trick == tables.seats - 1 or tables.step < tables.seats
    overtaking = (rank if safe else -rank) - 30 * is_costly - 10 * risks_costly * (not safe)
    following = np.where(codes < best, 20 + rank + 20 * is_costly, overtaking)
    return np.where(suit == best >> 4, following, burden)
