"""Hard: the network, checked by a glance ahead and in the ending. A view gets one answer."""

from random import Random

from games.bots.endgame.checking import proved_better
from games.bots.neural.position import Position
from games.bots.search.lookahead import glance
from games.rules import Cards, SeatView


def choose(view: SeatView, rng: Random) -> Cards:
    cards = glance(Position.of(view))
    return (proved_better(view, cards[0]),) if view.board else cards
