"""Reasons speak to the reviewed seat as "you". Any other reader gets its name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

MARKS = ("{0}", "{1}", "{2}", "{3}")
"""They stand for the seats' names until the end, so that a name is never reworded."""
_SECOND_PERSON = re.compile(r"\byou(rs?)?\b", re.IGNORECASE)


class Teller(NamedTuple):
    names: Sequence[str]
    seat: int
    to_its_player: bool

    def tell(self, text: str) -> str:
        if not self.to_its_player:
            mark = MARKS[self.seat]
            text = _SECOND_PERSON.sub(lambda word: f"{mark}'s" if word[1] else mark, text)
        return text.format(*self.names)
