"""Card values on a page: the cards that show their value, and those that sheets name or count."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.rules import Card, Cards, Rules, Suit

MOST_NAMED_IN_A_SUIT = 3


class Took(NamedTuple):
    """Scoring cards that were taken: how many of each suit are only counted, and the others."""

    counts: tuple[tuple[Suit, int], ...]
    named: Cards


@lru_cache(maxsize=256)
def unusual_values(rules: Rules) -> Mapping[Card, int]:
    """The values that differ from plain Black Lady's, 0 included. A game for chips has none."""
    if rules.definition.unit == "chips":
        return {}
    usual = Rules()
    return {c: rules.value(c) for c in rules.deck if rules.value(c) != usual.value(c)}


@lru_cache(maxsize=256)
def named_cards(rules: Rules) -> Cards:
    """The special cards that sheets and sentences name. A suit with many is only counted."""
    suits = [card.suit for card in rules.special_cards]
    return tuple(c for c in rules.special_cards if suits.count(c.suit) <= MOST_NAMED_IN_A_SUIT)


def took(rules: Rules, taken: Collection[Card]) -> Took:
    named = tuple(card for card in named_cards(rules) if card in taken)
    suits = [card.suit for card in taken if card not in named]
    return Took(tuple((suit, suits.count(suit)) for suit in Suit if suit in suits), named)
