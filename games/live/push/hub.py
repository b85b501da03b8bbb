"""Publish and subscribe for groups of sockets.

Sockets in this process are called directly, and others through the channel layer. A message to
another process can be lost, which the heartbeat repairs.
"""

import asyncio
import logging
from collections import deque
from typing import Any, Protocol

from channels.layers import get_channel_layer

from games.live.runtime.tasks import spawn

from .relay import Relay

logger = logging.getLogger(__name__)

Message = dict[str, Any]


class Subscriber(Protocol):
    async def on_message(self, message: Message) -> None: ...


class Hub:
    def __init__(self) -> None:
        self.groups: dict[str, set[Subscriber]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self.relay: Relay | None = None
        self._outbox: deque[tuple[str, Message]] = deque()
        self._drain_scheduled = False
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def running(self) -> bool:
        return self._loop is not None

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        if layer := get_channel_layer():
            self.relay = Relay(layer, self.groups, self._deliver)
            self._tasks = [spawn(self.relay.run())]

    def stop(self) -> None:
        self._loop = None
        for task in self._tasks:
            task.cancel()

    def join(self, group: str, member: Subscriber) -> None:
        if group not in self.groups and self.relay:
            self.relay.join(group)
        self.groups.setdefault(group, set()).add(member)

    def leave(self, group: str, member: Subscriber) -> None:
        members = self.groups.get(group, set())
        members.discard(member)
        if not members and self.groups.pop(group, None) is not None and self.relay:
            self.relay.leave(group)

    async def flush(self) -> None:
        """Wait until Redis has registered the groups that were just joined."""
        if self.relay:
            await self.relay.flush()

    def has_listeners(self, group: str) -> bool:
        return self.running and (group in self.groups or self.relay is not None)

    def publish(self, group: str, message: Message) -> None:
        """Send a message to every socket in `group`. Any thread may call it.

        It does nothing in a process that has no sockets, such as a management command.
        """
        if loop := self._loop:
            self._outbox.append((group, message))
            if not self._drain_scheduled:
                self._drain_scheduled = True
                loop.call_soon_threadsafe(lambda: spawn(self._drain_outbox()))

    async def _drain_outbox(self) -> None:
        self._drain_scheduled = False  # first, or a message added meanwhile could be missed
        while self._outbox:
            group, message = self._outbox.popleft()
            if self.relay:
                self.relay.send(group, message)
            await self._deliver(group, message)

    async def _deliver(self, group: str, message: Message) -> None:
        for member in tuple(self.groups.get(group, ())):
            try:
                await member.on_message(message)
            except Exception:
                logger.exception("A socket could not be told")


hub = Hub()
