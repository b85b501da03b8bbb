"""Lenient parsing of the keys and values of a `rules` object."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches

from .cards import HEARTS, Card, Cards, parse_card, parse_cards
from .errors import MalformedError, quoted
from .messages.message import Message

CARD_VALUES = range(-100, 101)

CardValues = tuple[tuple[Card, int], ...]


def as_word(value: object) -> str:
    """Normalise a key or value: `Black Lady` and `black-lady` become `black_lady`."""
    return re.sub(r"[\s-]+", "_", str(value).strip().lower())


def near_miss(word: str, known: Collection[str], similarity: float = 0.72) -> str | None:
    """Return the word in `known` that `word` is probably a misspelling of, or None."""
    return next(iter(get_close_matches(word, known, n=1, cutoff=similarity)), None)


def whole_number(value: object, allowed: range) -> int | None:
    """Read `7`, `7.0`, `"+7"` or `"−10"`. Return None for anything else, or if out of range."""
    text = re.sub("[−–]", "-", str(value).strip())
    if re.fullmatch(r"[+-]?[0-9]{1,9}(\.0+)?", text) and int(float(text)) in allowed:
        return int(float(text))
    return None


def read_values(given: object) -> CardValues:
    """Read the rule `values`, and return its cards and their costs in the deck's order."""
    if not isinstance(given, Mapping):
        raise MalformedError(Message("values_not_object", given=quoted(given)))
    costs: dict[Card, int] = {}
    for name, value in given.items():
        with _in_rule("values"):
            card = parse_card(name)
        if (cost := whole_number(value, CARD_VALUES)) is None:
            ends = {"least": CARD_VALUES[0], "most": CARD_VALUES[-1]}
            facts = {"code": card.code, "given": quoted(value)}
            raise MalformedError(Message("value_not_number", **ends, **facts))
        if costs.setdefault(card, cost) != cost:
            raise MalformedError(Message("valued_twice", code=card.code))
    return tuple(sorted(costs.items()))


def read_left_out(given: object) -> Cards:
    """Read the rule `left_out`, and return its cards in the deck's order."""
    with _in_rule("left_out"):
        cards = parse_cards(given)
    for card, times in Counter(cards).items():
        if times > 1:
            raise MalformedError(Message("left_out_twice", code=card.code))
        if card in HEARTS:
            raise MalformedError(Message("left_out_heart", code=card.code))
    return tuple(sorted(cards))


@contextmanager
def _in_rule(rule: str) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise MalformedError(Message("in_rule", rule=rule, cause=error.message)) from None
