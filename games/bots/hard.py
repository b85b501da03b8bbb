"""Hard: the network's first choice. The same view always gets the same answer."""

from random import Random

from games.rules import Cards, SeatView

from .neural.policy import options
from .neural.position import Position


def choose(view: SeatView, rng: Random) -> Cards:
    return options(Position.of(view))[0].cards
