"""Exceptions for malformed input and illegal moves. Their messages can be shown to players."""

from .messages.english import english
from .messages.message import Message


class HeartsError(ValueError):
    """Base class of the rules' errors. `str()` gives its `Message` in English."""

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
    """The `repr` of user input, cut to 40 characters for an error message."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
