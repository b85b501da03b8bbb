"""Sentences as HTML, with each card name wrapped in `<mark>`."""

import re
from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise

from games.rules import DECK, Card, Cards
from games.rules.messages.message import Message

from .cards import SIGNS, card_name, short_name
from .saying import NOBODY, Voice, say

_BY_SIGN = {card.code[0].replace("T", "10") + SIGNS[card.suit]: card for card in DECK}
_SIGN = re.compile(f"({'|'.join(_BY_SIGN)})")


class Marked(NamedTuple):
    html: SafeString
    cards: Cards


def say_marked(message: Message, voice: Voice = NOBODY) -> Marked:
    """The message's HTML, and the cards that it names, whether or not they are parameters."""
    deck = {card_name(card): card for card in DECK}
    names = "|".join(map(re.escape, sorted(deck, key=len, reverse=True)))
    pieces = re.split(f"({names})", say(message, voice))
    marked = ((_mark(deck[each]) if each in deck else each,) for each in pieces)
    cards = dict.fromkeys(deck[each] for each in pieces[1::2])
    return Marked(format_html_join("", "{}", marked), tuple(cards))


def mark_signs(text: StrOrPromise) -> SafeString:
    """Return the HTML of a sentence that has cards in it as English signs, such as `Q♠`."""
    pieces = _SIGN.split(str(text))
    marked = ((_mark(_BY_SIGN[each]) if each in _BY_SIGN else each,) for each in pieces)
    return format_html_join("", "{}", marked)


def _mark(card: Card) -> SafeString:
    """A card shown as `Q♠`, with its full name for screen readers and copying."""
    return format_html(
        '<mark class="sign suit-{}" data-sign="{}"><span class="visually-hidden">{}</span></mark>',
        *(card.suit, short_name(card), card_name(card)),
    )
