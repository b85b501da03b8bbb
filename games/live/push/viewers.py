"""Tracks the seats and languages in which each game is being viewed, so only those are rendered.

A socket registers with every process once it has loaded its game, and a process that connects to
Redis asks the others for their viewers. If an update has no version for a socket's seat and
language, the socket reloads the whole game and registers again.
"""

from functools import partial
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from .hub import Message, hub

GROUP = "viewers"
REMEMBERED_TABLES = 5_000


class Viewer(NamedTuple):
    seat: int | None  # None for a spectator
    language: str

    @property
    def key(self) -> str:
        return f"{self.seat}.{self.language}"


class ViewerSocket:
    """The attributes of a table's socket that the registry reads."""

    token = ""
    viewer = Viewer(None, "en")


class ViewerRegistry:
    def __init__(self) -> None:
        self._tables: LRUCache[str, frozenset[Viewer]] = LRUCache(REMEMBERED_TABLES)
        self._lock = Lock()

    def of(self, token: str) -> frozenset[Viewer]:
        with self._lock:
            return self._tables.get(token, frozenset())

    def note(self, token: str, viewer: Viewer) -> None:
        with self._lock:
            self._tables[token] = self._tables.get(token, frozenset()) | {viewer}

    def broadcast(self, token: str, viewer: Viewer) -> None:
        if hub.relay:
            hub.relay.send(GROUP, {"viewers": [[token, *viewer]]})

    async def on_message(self, message: Message) -> None:
        for token, seat, language in message["viewers"]:
            self.note(token, Viewer(seat, language))
        if message.get("reply_wanted"):
            self._broadcast_all(reply_wanted=False)

    def listen(self) -> None:
        hub.join(GROUP, self)
        if hub.relay:
            hub.relay.on_connecting = partial(self._broadcast_all, reply_wanted=True)

    def _broadcast_all(self, *, reply_wanted: bool) -> None:
        members = (member for group in hub.groups.values() for member in group)
        here = {(each.token, *each.viewer) for each in members if isinstance(each, ViewerSocket)}
        if hub.relay:
            hub.relay.send(GROUP, {"viewers": list(map(list, here)), "reply_wanted": reply_wanted})


viewers = ViewerRegistry()
