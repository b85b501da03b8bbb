"""A crude training opponent: it plays under tricks, discards its worst card and leads low."""

import numpy as np

from games.bots.arrays.bits import ABOVE, BELOW, BIT, Array, count
from games.bots.arrays.tables import Tables

from .layout import queen_code


def ducker_scores(tables: Tables, rows: Array, codes: Array) -> Array:
    """Score each candidate card for the ducking player, which plays the highest.

    `rows` gives each card's table.
    """
    rank, suit = codes & 15, codes >> 4
    hand = tables.hands.take(tables.seats * rows + tables.mover.take(rows))
    card, costliest = BIT.take(codes), tables.costliest.take(rows)
    queen, queen_at = costliest & tables.unplayed.take(rows), queen_code(costliest)
    is_queen, is_heart = card & queen != 0, card & tables.penalties.take(rows) & ~costliest != 0
    risks_queen = (card & (queen | ABOVE.take(queen_at)) != 0) & (queen != 0)
    length = count(hand & (ABOVE.take(codes) | BELOW.take(codes)))
    burden = rank - 0.7 * length + 3 * is_heart + 9 * risks_queen + 9 * is_queen
    if tables.passing:
        return burden - 6 * (card & BELOW.take(queen_at) != 0)
    if tables.on_trick == 0:
        return -rank - 0.5 * length - 20 * risks_queen
    best = tables.best.take(rows)
    safe = tables.on_trick == tables.seats - 1 or tables.step < tables.seats
    overtaking = (rank if safe else -rank) - 30 * is_queen - 10 * risks_queen * (not safe)
    following = np.where(codes < best, 20 + rank + 20 * is_queen, overtaking)
    return np.where(suit == best >> 4, following, burden)
