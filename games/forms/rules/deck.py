"""The form fields, laid out as a deck of cards, that set each card's value in points."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext

from games.forms.fields import NumberField
from games.rules import JACK_OF_DIAMONDS, Card, Rules, Suit
from games.rules.reading import CARD_VALUES
from games.words import number
from games.words.cards import SIGNS, card_name, card_phrase, rank_letter

from .presets import VALUE_FIELDS

SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)  # the likeliest to be changed first


class ValueField(NumberField):
    def to_python(self, value: Any) -> int | None:
        """Parse the number, accepting the Unicode minus sign (−) as well as a hyphen."""
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


class DeckCard(NamedTuple):
    field: forms.BoundField
    rank: str
    sign: str
    placeholder: str
    is_left_out: bool


def value_fields() -> Iterator[tuple[str, forms.Field]]:
    ends = {"lowest": number(CARD_VALUES[0]), "highest": number(CARD_VALUES[-1])}
    wanted = gettext("Give the %(card)s a whole number from %(lowest)s to %(highest)s.")
    for card, name in VALUE_FIELDS.items():
        message = wanted % {"card": card_phrase(card), **ends}
        field = ValueField(
            label=capfirst(card_name(card)),
            min_value=CARD_VALUES[0],
            max_value=CARD_VALUES[-1],
            required=False,
            error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), message),
        )
        yield name, field


def chosen_values(chosen: Mapping[str, Any], usual: Mapping[Card, int]) -> dict[str, int]:
    """Return each card's points by card code, from a form's cleaned data. Empty fields mean 0.

    An empty field for the jack of diamonds is omitted, so that its own house rule decides.
    """
    costs = {card: chosen[name] for card, name in VALUE_FIELDS.items()}
    return {
        card.code: cost or 0 for card, cost in costs.items() if cost is not None or card in usual
    }


def picture(form: forms.Form, rules: Rules) -> list[tuple[Suit, list[DeckCard]]]:
    def drawn(card: Card) -> DeckCard:
        field = form[VALUE_FIELDS[card]]
        bonus = rules.usual_values.get(card) if card is JACK_OF_DIAMONDS else None
        is_left_out = card in rules.left_out and not field.value()
        sign, placeholder = SIGNS[card.suit], number(bonus or 0)
        return DeckCard(field, rank_letter(card.rank), sign, placeholder, is_left_out)

    return [(suit, [drawn(card) for card in VALUE_FIELDS if card.suit is suit]) for suit in SUITS]
