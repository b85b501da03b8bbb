"""Positions in a review, as read from and written to a URL's query string."""

from typing import NamedTuple, Self
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from games.bots.review.judging import THE_PASS
from games.services.archive.finished_rounds import FinishedRounds


class Place(NamedTuple):
    """A position in a game's review: the round, the seat, the card and which hands are shown."""

    token: str
    round: int
    seat: int
    at: int | None = None  # None is the round's start
    only_seat: bool = False

    @classmethod
    def read(cls, given: QueryDict, finished: FinishedRounds, own_seat: int) -> Self:
        """Parse a position from query parameters, clamping values that are out of range."""
        number = min(max(whole_number(given.get("round")) or 1, 1), len(finished))
        seat = whole_number(given.get("seat"))
        seat = seat if seat is not None and 0 <= seat < finished.game.rules.seats else own_seat
        at = read_position(given.get("at"))
        return cls(finished.game.token, number, seat, at, given.get("hands") == "seat")

    @property
    def query(self) -> str:
        fields: dict[str, object] = {"round": self.round, "seat": self.seat}
        if self.at is not None:
            fields["at"] = written_position(self.at)
        if self.only_seat:
            fields["hands"] = "seat"
        return urlencode(fields)

    @property
    def url(self) -> str:
        return f"{reverse('review', args=[self.token])}?{self.query}"

    @property
    def retry_url(self) -> str:
        return f"{reverse('retry', args=[self.token])}?{self._replace(only_seat=False).query}"

    def in_round(self, number: int, at: int | None = None) -> Self:
        return self._replace(round=number, at=at)


def whole_number(text: str | None) -> int | None:
    try:
        return int((text or "")[:12])
    except ValueError:
        return None


def read_position(text: str | None) -> int | None:
    return THE_PASS if text == "pass" else whole_number(text)


def written_position(at: int) -> str:
    return "pass" if at == THE_PASS else str(at)
