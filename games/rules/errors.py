"""The two ways in which input can be wrong. Every message is fit to show a player."""


class HeartsError(ValueError):
    """Anything that the rules refuse."""


class MalformedError(HeartsError):
    """Input that cannot be read as a card, a rule or a record."""


class IllegalMoveError(HeartsError):
    """A readable move that the rules do not allow."""


def quoted(value: object) -> str:
    """Someone's input, short enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
