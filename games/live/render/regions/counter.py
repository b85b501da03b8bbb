"""The card counter: the cards that others still hold, and their known voids."""

from typing import NamedTuple

from games.live.render.scene import Scene
from games.rules import Cards, Suit
from games.words.cards import rank_letter

from .base import Region

_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)


class Counter(NamedTuple):
    deck: Cards
    unseen: Cards
    voids: tuple[tuple[str, tuple[Suit, ...]], ...]

    @property
    def suits(self) -> list[tuple[Suit, list[tuple[str, bool]]]]:
        """Each suit with its ranks, and for each rank whether another seat still holds it."""
        return [
            (
                suit,
                [
                    (rank_letter(card.rank), card in self.unseen)
                    for card in self.deck
                    if card.suit is suit
                ],
            )
            for suit in _SUITS
        ]


def counter(scene: Scene) -> Counter | None:
    """Return the card counter's content, or None until the game has recorded its use."""
    view = scene.view
    if not scene.game.used_counter or view is None:
        return None
    shown = enumerate(view.board.voids) if view.board else ()
    voids = tuple(
        (scene.seats[seat].name, tuple(suit for suit in _SUITS if suit in suits))
        for seat, suits in shown
        if suits and seat != view.seat
    )
    return Counter(scene.rules.deck, view.unseen, voids)


REGIONS = (Region("counter", "table/_counter.html", counter),)
