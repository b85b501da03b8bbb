"""Expert: Hard's network, checked by a search over the deals that fit what the seat has seen."""

from random import Random

from games.rules import Cards, SeatView

from .neural.position import Position
from .neural.search import search


def choose(view: SeatView, rng: Random, effort: float = 1.0) -> Cards:
    """`effort` scales the work of the search, and at 0 this is Hard."""
    return search(Position.of(view), rng, effort)
