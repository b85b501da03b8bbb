"""Turns a `Message` (a code and its parameters) into a translated sentence.

Each code maps to a `gettext_lazy` string, or to an `ngettext_lazy` one whose number `"n"` is the
parameter `count`, or else the length of `seats`. A code may have two more wordings. `CODE.you` is
used when the message is about the reader alone. `CODE.with_you` is used when the reader is one of
several `seats`, and then `seats` lists only the others.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy

from games.rules import Card, Direction, HeartsError, Suit
from games.rules.messages import english
from games.rules.messages.message import Message

from . import cards, notes, reasons, story
from .numbers import day_and_time, listed, number
from .sentences import (
    bot_accounts,
    clubs,
    friends,
    limits,
    notifications,
    pad,
    refusals,
    strategy,
    turns,
)

SENTENCES: dict[str, Any] = {
    **{code: gettext_lazy(sentence) for code, sentence in english.SENTENCES.items()},
    **refusals.SENTENCES,
    **limits.SENTENCES,
    **bot_accounts.SENTENCES,
    **clubs.SENTENCES,
    **friends.SENTENCES,
    **notes.SENTENCES,
    **notifications.SENTENCES,
    **pad.SENTENCES,
    **story.SENTENCES,
    **strategy.SENTENCES,
    **turns.SENTENCES,
    **reasons.SENTENCES,
}


class Voice(NamedTuple):
    """The names to use for seats in a sentence, and the seat to address as "you"."""

    names: Sequence[str] = ()
    viewer: int | None = None


NOBODY = Voice()


def say(message: Message, voice: Voice = NOBODY) -> str:
    """The message as a sentence in the active language."""
    code, params = reasons.wording(message), message.params
    about = params.get("seats") or (params.get("seat"),)
    if voice.viewer is not None and voice.viewer in about:
        others = tuple(seat for seat in about if seat != voice.viewer)
        if (own := f"{code}.{'with_you' if others else 'you'}") in SENTENCES:
            code, params = own, params | {"seats": others}
    formatted = {name: _format_param(name, value, voice) for name, value in params.items()}
    how_many = abs(params["count"]) if "count" in params else len(params.get("seats", ()))
    said = str(SENTENCES[code] % (formatted | {"n": how_many}))
    # A sentence may begin with an aim, or with a card that brings its own article.
    named = tuple(formatted[k] for k, v in params.items() if isinstance(v, Card) or k == "aim")
    return capfirst(said) if said.endswith(".") and said.startswith(named) else said


def explain(error: HeartsError) -> str:
    """The error's message in the active language."""
    return say(error.message) if error.message else str(error)


def _format_param(name: str, value: Any, voice: Voice) -> str:
    if isinstance(value, tuple | list):
        return listed(_format_param(name, each, voice) for each in value)
    if isinstance(value, Message):
        return say(value, voice)
    if isinstance(value, Card):
        return cards.rank_phrase(value.rank) if name.endswith("rank") else cards.card_phrase(value)
    if name == "direction" and isinstance(value, str):
        return str(cards.PASSES[Direction[value.upper()]])
    if isinstance(value, Suit):
        return cards.one_of(value) if name.endswith("suit") else cards.suit_name(value)
    if isinstance(value, datetime):
        return day_and_time(value)
    if isinstance(value, int | float):
        return voice.names[int(value)] if name.endswith(("seat", "seats")) else number(value)
    return str(value)
