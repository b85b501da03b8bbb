"""The two ways in which input can be wrong. Every message is fit to show a player."""

from .messages.english import english
from .messages.message import Message


class HeartsError(ValueError):
    """Anything that the rules refuse. Raised with a `Message`, it reads as English."""

    def __str__(self) -> str:
        return english(self.message) if self.message else super().__str__()

    @property
    def message(self) -> Message | None:
        return next((each for each in self.args if isinstance(each, Message)), None)


class MalformedError(HeartsError):
    """Input that cannot be read as a card, a rule or a record."""


class IllegalMoveError(HeartsError):
    """A readable move that the rules do not allow."""


def quoted(value: object) -> str:
    """Someone's input, short enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
