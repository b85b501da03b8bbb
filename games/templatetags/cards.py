"""Cards and icons for templates: references into two cached SVG files."""

from collections.abc import Iterable
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.rules import DECK, Suit
from games.words import cards as words

register = template.Library()

CARDS = {card.code: card for card in DECK}

register.filter(words.suit_name)


@register.simple_tag
def card(code: object) -> SafeString:
    """Render the SVG of a card such as "QS", or of "back". It has no accessible name."""
    code = str(code)
    if code != "back" and code not in CARDS:
        raise ValueError(f"{code!r} is not a card: write one as in 'QS' or 'TH', or 'back'.")
    return _drawn(code, letter(code) if code[0] in "JQKA" else code[0])


@cache
def _drawn(code: str, shown: str) -> SafeString:
    """A card's SVG. A translated rank letter is drawn over the English one, which CSS hides."""
    deck = static("cards/deck.svg")
    parts = format_html('<use href="{}#{}"/>', deck, code)
    if shown != code[0]:
        parts += format_html(
            '<use class="letter letter--{}" href="{}#letter-{}"/>', code, deck, shown
        )
    return format_html(
        '<svg class="card-face" viewBox="0 0 100 140" aria-hidden="true">{}</svg>', parts
    )


@register.filter
def letter(code: object) -> str:
    """Turn "QS" into "Q", or into the "D" of a French deck."""
    return words.rank_letter(CARDS[str(code)].rank)


@register.filter
def card_name(code: object) -> str:
    """Turn "QS" into "queen of spades"."""
    return words.card_name(CARDS[str(code)])


@register.filter
def short_name(code: object) -> str:
    """Turn "QS" into "Q♠"."""
    return words.short_name(CARDS[str(code)])


@register.simple_tag
def card_row(codes: str, marked: str = "", mark: str = "") -> SafeString:
    """An illustration: cards side by side, `marked` ones raised and described by `mark`."""
    shown, raised = codes.split(), marked.split()
    mark = mark or gettext("marked")
    label = ", ".join(card_name(code) + (f" ({mark})" if code in raised else "") for code in shown)
    faces = format_html_join(
        "",
        '<span class="card-slot{}">{}</span>',
        ((" card-slot--marked" if code in raised else "", card(code)) for code in shown),
    )
    return format_html('<span class="card-row" role="img" aria-label="{}">{}</span>', label, faces)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A decorative icon from the sprite, in the size and colour of the text around it."""
    return format_html(
        '<svg class="icon icon--{}" viewBox="0 0 24 24" aria-hidden="true">'
        '<use href="{}#icon-{}"/></svg>',
        name,
        static("icons/icons.svg"),
        name,
    )


@register.filter
def suit_icons(suits: Iterable[Suit]) -> SafeString:
    """The suits as icons, with their names for a screen reader."""
    named = ((icon(suit.singular), words.suit_name(suit)) for suit in suits)
    return format_html_join("", '{}<span class="visually-hidden">{} </span>', named)
