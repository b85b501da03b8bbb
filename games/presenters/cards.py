"""Chooses which cards are shown with their value, and which score sheets name or only count."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.rules import Card, Cards, Rules, Suit

MOST_NAMED_IN_A_SUIT = 3


class Took(NamedTuple):
    """A summary of scoring cards taken: a count of the minor ones by suit, and the rest by name."""

    counts: tuple[tuple[Suit, int], ...]
    named: Cards


@lru_cache(maxsize=256)
def unusual_values(rules: Rules) -> Mapping[Card, int]:
    """Map each card to its value, if it differs from standard Black Lady. Empty for chip games."""
    if rules.definition.unit == "chips":
        return {}
    usual = Rules()
    return {c: rules.value(c) for c in rules.deck if rules.value(c) != usual.value(c)}


@lru_cache(maxsize=256)
def named_cards(rules: Rules) -> Cards:
    """Return the scoring cards to mention by name, such as the Q♠, unless their suit has many."""
    suits = [card.suit for card in rules.special_cards]
    return tuple(c for c in rules.special_cards if suits.count(c.suit) <= MOST_NAMED_IN_A_SUIT)


def took(rules: Rules, taken: Collection[Card]) -> Took:
    named = tuple(card for card in named_cards(rules) if card in taken)
    suits = [card.suit for card in taken if card not in named]
    return Took(tuple((suit, suits.count(suit)) for suit in Suit if suit in suits), named)
