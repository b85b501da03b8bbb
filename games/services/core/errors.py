from games import words
from games.rules.messages.message import Message


class RefusedError(Exception):
    """A service refused an action and changed nothing. `str()` gives the translated reason."""

    def __init__(self, reason: str | Message, /, **params: object) -> None:
        self.message = Message(reason, **params) if isinstance(reason, str) else reason
        super().__init__(self.message)

    def __str__(self) -> str:
        return words.say(self.message)


class LateError(RefusedError):
    """A move for a turn that has passed: a double click, a stale tab, or a lost race."""

    def __init__(self) -> None:
        super().__init__("late")
