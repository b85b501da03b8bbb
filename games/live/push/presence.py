"""Tracks the pages that are connected to this process, and sends them refreshes and notices."""

import time
from typing import Any, Protocol

from games.services.core.presence import Call
from games.services.core.presence.records import Pages

from .hub import hub

# Going from one page to the next closes a socket before another opens.
BETWEEN_PAGES_SECONDS = 6
# A connection that broke may have been silent for 12 s already (hearts_site/serving/server.py).
BROKEN_SECONDS = 1.5
_CLOSED_BY_PAGE = (1000, 1001)


class Page(Protocol):
    player_id: int | None
    topics: tuple[str, ...]
    is_visible: bool


class OpenPages:
    def __init__(self) -> None:
        self._open: set[Page] = set()
        self._closed: dict[tuple[int, str], float] = {}  # until when each still counts

    def add(self, page: Page) -> None:
        self._open.add(page)

    def remove(self, page: Page, close_code: int | None) -> None:
        if page in self._open:
            self._open.remove(page)
            grace = BETWEEN_PAGES_SECONDS if close_code in _CLOSED_BY_PAGE else BROKEN_SECONDS
            for key in _keys(page):
                self._closed[key] = max(self._closed.get(key, 0), time.monotonic() + grace)

    def current(self) -> Pages:
        now = time.monotonic()
        self._closed = {key: until for key, until in self._closed.items() if until > now}
        pages = dict.fromkeys(self._closed, False)
        for page in self._open:
            for player, topic in _keys(page):
                # The row for the whole site stays as it is, so most page views write nothing.
                is_visible = bool(topic) and page.is_visible
                pages[player, topic] = pages.get((player, topic), False) or is_visible
        return pages


def _keys(page: Page) -> list[tuple[int, str]]:
    return [(page.player_id, topic) for topic in ("", *page.topics)] if page.player_id else []


open_pages = OpenPages()


def topic_group(topic: str) -> str:
    return f"presence.topic.{topic}"


def calls_group(player_id: int) -> str:
    return f"presence.calls.{player_id}"


def push_change(topic: str, **_: Any) -> None:
    hub.publish(topic_group(topic), {"changed": topic})


def push_call(player_ids: list[int], call: Call, **_: Any) -> None:
    for player_id in player_ids:
        hub.publish(calls_group(player_id), {"call": call._asdict()})


def push_withdrawal(player_ids: list[int], url: str, **_: Any) -> None:
    for player_id in player_ids:
        hub.publish(calls_group(player_id), {"withdrawn": url})
