"""Hard: the network, checked by a short search and by solving the ending. It is deterministic."""

from random import Random

from games.bots.endgame.checking import proved_better
from games.bots.neural.position import Position
from games.bots.search.lookahead import quick_search
from games.rules import Cards, SeatView


def choose(view: SeatView, rng: Random) -> Cards:
    cards = quick_search(Position.of(view))
    return (proved_better(view, cards[0]),) if view.board else cards
