"""Expert: Hard's network, checked by a search over the deals that fit what the seat has seen."""

from random import Random

from games.bots.endgame.checking import QUICK, THOROUGH, proved_better
from games.bots.neural.position import Position
from games.bots.search.lookahead import full_search
from games.rules import Cards, SeatView


def choose(view: SeatView, rng: Random, effort: float = 1.0) -> Cards:
    """Return Expert's pass or card. `effort` scales the search, and at 0 it plays as Hard."""
    cards = full_search(Position.of(view), rng, effort)
    limits = THOROUGH if effort >= 1 else QUICK
    return (proved_better(view, cards[0], limits),) if view.board else cards
