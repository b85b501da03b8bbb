"""The 52 cards: parsing, formatting and dealing them."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any

from .errors import MalformedError, quoted
from .messages.message import Message

USUAL_SEATS = 4
RANK_LETTERS = "23456789TJQKA"
_FACES = {11: "jack", 12: "queen", 13: "king", 14: "ace"}
_SUIT_SIGNS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One of the objects in `DECK`, so cards compare by identity. They sort by suit, then rank."""

    index: int
    suit: Suit
    rank: int  # 2 to 14: aces are high
    code: str

    @property
    def rank_name(self) -> str:
        return _FACES.get(self.rank, str(self.rank))

    @property
    def name(self) -> str:
        return f"{self.rank_name} of {self.suit.plural}"

    def __lt__(self, other: "Card") -> bool:
        return self.index < other.index

    def __repr__(self) -> str:
        return self.code

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy or a pickle must come back as the same object.
        return parse_card, (self.code,)


Cards = tuple[Card, ...]

DECK: Cards = tuple(
    Card(len(RANK_LETTERS) * place + rank - 2, suit, rank, letter + suit)
    for place, suit in enumerate(Suit)
    for rank, letter in enumerate(RANK_LETTERS, start=2)
)

_SPELLINGS = {
    spelling: card
    for card in DECK
    for rank in ({"T", "10"} if card.rank == 10 else {card.code[0]})
    for suit in card.suit + _SUIT_SIGNS[card.suit]
    for spelling in (rank + suit, suit + rank)
}
# Phones add a variation selector to a suit's sign; web pages add zero-width spaces.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b"))


def parse_card(text: object) -> Card:
    """Read `QS`, `qs`, `10H` or `Q♠`."""
    if isinstance(text, str):
        card = _SPELLINGS.get(text) or _SPELLINGS.get(
            "".join(unicodedata.normalize("NFKC", text).translate(_INVISIBLE).upper().split())
        )
        if card:
            return card
    raise MalformedError(Message("not_a_card", given=quoted(text)))


def split_cards(value: object) -> list[object]:
    """Split an array, or a string with spaces or commas, into items for `parse_card`."""
    if isinstance(value, str):
        return list(value.replace(",", " ").replace(";", " ").split())
    if isinstance(value, list | tuple):
        return list(value)
    raise MalformedError(Message("not_cards", given=quoted(value)))


def parse_cards(value: object) -> Cards:
    return tuple(map(parse_card, split_cards(value)))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def deal(rng: Random, seats: int = USUAL_SEATS, left_out: Cards | None = None) -> tuple[Cards, ...]:
    """A sorted hand for each seat, from a shuffled deck. `Rules.deal` supplies a table's deck."""
    absent = LEFT_OUT[seats] if left_out is None else left_out
    deck = [card for card in DECK if card not in absent]
    shuffled = rng.sample(deck, len(deck))
    return tuple(tuple(sorted(shuffled[seat::seats])) for seat in range(seats))


JACK_OF_DIAMONDS = parse_card("JD")
QUEEN_OF_SPADES = parse_card("QS")
HEARTS = frozenset(card for card in DECK if card.suit is Suit.HEARTS)

LEFT_OUT = {3: parse_cards("2D"), 4: (), 5: parse_cards("2C 2D"), 6: parse_cards("2C 3C 2D 2S")}
"""By the number of seats: the cards that are usually not dealt, so that the hands are even."""
SEAT_COUNTS = tuple(LEFT_OUT)
