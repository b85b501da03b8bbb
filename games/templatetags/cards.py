"""Cards and icons for templates: references into two cached SVG files."""

from collections.abc import Iterable
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.presenters.cards import unusual_values
from games.rules import DECK, Rules, Suit
from games.words import cards as words
from games.words import signed

register = template.Library()

CARDS = {card.code: card for card in DECK}

register.filter(words.suit_name)
register.filter(words.worth)


@register.simple_tag
def card(code: object, value: int | None = None) -> SafeString:
    """Render the SVG of a card such as "QS", or of "back". It has no accessible name.

    A `value` is drawn on a tag in its corner.
    """
    code = str(code)
    if code != "back" and code not in CARDS:
        raise ValueError(f"{code!r} is not a card: write one as in 'QS' or 'TH', or 'back'.")
    return _drawn(code, letter(code) if code[0] in "JQKA" else code[0], value)


@cache
def _drawn(code: str, shown: str, value: int | None) -> SafeString:
    """Return a card's SVG. A translated rank letter covers the English one, which CSS hides."""
    deck = static("cards/deck.svg")
    parts = format_html('<use href="{}#{}"/>', deck, code)
    if shown != code[0]:
        parts += format_html(
            '<use class="letter letter--{}" href="{}#letter-{}"/>', code, deck, shown
        )
    if value is not None:
        parts += value_tag(value)
    return format_html(
        '<svg class="card-face" viewBox="0 0 100 140" aria-hidden="true">{}</svg>', parts
    )


@register.simple_tag
def value_tag(value: int) -> SafeString:
    """Render the badge that shows a card's points, as an SVG group. CSS places it on the card."""
    text = signed(value)
    kind = "penalty" if value > 0 else "bonus" if value else "free"
    return format_html(
        '<g class="card-value card-value--{}"><rect width="34" height="24" rx="6"/>'
        '<text x="17" y="19" textLength="{}" lengthAdjust="spacingAndGlyphs">{}</text></g>',
        kind,
        min(12 * len(text), 30),
        text,
    )


@register.filter
def value_under(code: object, rules: Rules | None) -> int | None:
    """Return a card's value under `rules` if it differs from standard Black Lady, or else None."""
    return unusual_values(rules).get(CARDS[str(code)]) if rules else None


@register.filter
def letter(code: object) -> str:
    """Turn "QS" into "Q", or into the "D" of a French deck."""
    return words.rank_letter(CARDS[str(code)].rank)


@register.filter
def card_name(code: object, value: int | None = None) -> str:
    """Turn "QS" into "queen of spades", or with a value "queen of spades (0 points)"."""
    return words.card_label(CARDS[str(code)], value)


@register.filter
def short_name(code: object) -> str:
    """Turn "QS" into "Q♠"."""
    return words.short_name(CARDS[str(code)])


@register.simple_tag
def card_row(
    codes: str, marked: str = "", mark: str = "", rules: Rules | None = None
) -> SafeString:
    """Render cards side by side as an illustration, with the `marked` ones raised.

    `mark` describes those for screen readers. With `rules`, a card with an unusual value shows it.
    """
    shown, raised = [(code, value_under(code, rules)) for code in codes.split()], marked.split()
    mark = mark or gettext("marked")
    label = ", ".join(
        card_name(code, value) + (f" ({mark})" if code in raised else "") for code, value in shown
    )
    faces = format_html_join(
        "",
        '<span class="card-slot{}">{}</span>',
        ((" card-slot--marked" * (code in raised), card(code, value)) for code, value in shown),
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
