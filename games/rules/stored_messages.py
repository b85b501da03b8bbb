"""JSON serialisation of a `Message`. Seats are numbers, so no name is stored."""

from datetime import datetime
from typing import Any

from .cards import Card, Suit, parse_card
from .messages.message import Message


def write_message(value: object) -> Any:
    """Convert a message, or one of its parameters, to JSON-compatible data."""
    match value:
        case Message(code=code, params=params):
            return {"code": code, "params": {k: write_message(each) for k, each in params.items()}}
        case Card():
            return {"card": value.code}
        case Suit():
            return {"suit": value.value}
        case datetime():
            return {"moment": value.isoformat()}
        case tuple():
            return list(map(write_message, value))
    return value


def read_message(stored: object) -> Any:
    """The inverse of `write_message`."""
    match stored:
        case {"code": code, "params": params}:
            return Message(code, **{name: read_message(each) for name, each in params.items()})
        case {"card": card}:
            return parse_card(card)
        case {"suit": suit}:
            return Suit(suit)
        case {"moment": moment}:
            return datetime.fromisoformat(moment)
        case list():
            return tuple(map(read_message, stored))
    return stored
