"""Counting and listing in plain English."""

from collections.abc import Iterable

from games.rules import Card


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last


def named(cards: Iterable[Card]) -> str:
    return listed(f"the {card.name}" for card in cards)
