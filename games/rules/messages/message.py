"""A language-independent message: a code and parameters. `games.words` makes the sentence."""

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True, init=False)
class Message:
    """A message code and its parameters, from which a sentence in any language can be made.

    Parameters are numbers, text, cards, suits, other messages, and tuples of those. One named
    `seat` or `…_seat` is a seat's number, and `seats` a tuple of them.
    """

    code: str
    params: dict[str, Any]

    def __init__(self, code: str, /, **params: Any) -> None:
        self.code, self.params = code, params

    def __getitem__(self, name: str) -> Any:
        return self.params[name]

    def __hash__(self) -> int:
        return hash((self.code, *self.params.items()))
