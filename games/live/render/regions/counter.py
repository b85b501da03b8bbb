"""The card counter: the cards that others still hold, and their known voids."""

from collections.abc import Sequence
from typing import NamedTuple

from games.live.render.scene import Scene
from games.presenters.cards import unusual_values
from games.rules import Cards, Rules, SeatView, Suit
from games.words.cards import rank_letter

from .base import Region, cached_template

_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)


class Tile(NamedTuple):
    rank: str
    is_out: bool  # another seat still holds it
    value: int | None  # if it is unusual


class Counter(NamedTuple):
    rules: Rules
    unseen: Cards
    voids: tuple[tuple[str, tuple[Suit, ...]], ...]

    @property
    def suits(self) -> list[tuple[Suit, list[Tile]]]:
        values, tiles = unusual_values(self.rules), {suit: list[Tile]() for suit in _SUITS}
        for card in self.rules.deck:
            tile = Tile(rank_letter(card.rank), card in self.unseen, values.get(card))
            tiles[card.suit].append(tile)
        return list(tiles.items())

    @property
    def penalty_points(self) -> int | None:
        """The points of the penalty cards in other hands, or None with standard card values."""
        if not unusual_values(self.rules):
            return None
        return sum(map(self.rules.value, self.rules.penalty_cards.intersection(self.unseen)))


def counter(scene: Scene) -> Counter | None:
    """Return the card counter's content, or None unless the game is marked as using it."""
    view = scene.view
    if not scene.game.used_counter or view is None:
        return None
    return counter_for(view, scene.names)


def counter_for(view: SeatView, names: Sequence[str]) -> Counter:
    shown = enumerate(view.board.voids) if view.board else ()
    voids = tuple(
        (names[seat], tuple(suit for suit in _SUITS if suit in suits))
        for seat, suits in shown
        if suits and seat != view.seat
    )
    return Counter(view.rules, view.unseen, voids)


REGIONS = (
    Region(
        "counter",
        cached_template("table/_counter.html"),
        counter,
        changes_with=lambda commit: commit.after.game.used_counter,
    ),
)
