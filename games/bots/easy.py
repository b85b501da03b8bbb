"""Easy: a beginner who passes high cards, leads low ones and ducks."""

from random import Random

from games.rules import PASS_SIZE, Cards, SeatView


def choose(view: SeatView, rng: Random) -> Cards:
    if view.board is None:
        return tuple(sorted(view.hand, key=lambda card: card.rank)[-PASS_SIZE:])
    legal, trick = view.legal, view.board.trick
    if trick.led is None:
        return (min(legal, key=lambda card: card.rank),)
    if legal[0].suit is not trick.led:
        return (max(legal, key=lambda card: (view.rules.value(card), card.rank)),)
    ducks = [card for card in legal if card < trick.best]
    return (max(ducks) if ducks else min(legal, key=view.rules.value),)
