"""A sparring partner that tries for the moon in every round."""

from random import Random

from games.rules import PASS_SIZE, Cards, SeatView


def choose(view: SeatView, rng: Random) -> Cards:
    if view.board is None:
        return tuple(sorted(view.hand, key=lambda card: card.rank)[:PASS_SIZE])
    if view.board.trick.led not in (None, view.legal[0].suit):
        return (min(view.legal, key=lambda card: (view.rules.value(card), card.rank)),)
    return (max(view.legal, key=lambda card: card.rank),)
