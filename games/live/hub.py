"""Groups of sockets. Those in this process are told directly, others through the channel layer.

A message can be lost on its way to another process. The heartbeat makes up for that.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from channels.layers import get_channel_layer

from .tasks import spawn

logger = logging.getLogger(__name__)

Message = dict[str, Any]


class Member(Protocol):
    async def hear(self, message: Message) -> None: ...


class Hub:
    def __init__(self) -> None:
        self.groups: dict[str, set[Member]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._layer: Any = None
        self._channel = ""
        self._outbox: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def running(self) -> bool:
        return self._loop is not None

    def start(self) -> None:
        self._loop, self._layer = asyncio.get_running_loop(), get_channel_layer()
        if self._layer:
            self._tasks = [spawn(self._relay())]

    def stop(self) -> None:
        self._loop = None
        for task in self._tasks:
            task.cancel()

    def join(self, group: str, member: Member) -> None:
        if group not in self.groups and self._layer:
            self._outbox.put_nowait(lambda: self._layer.group_add(group, self._channel))
        self.groups.setdefault(group, set()).add(member)

    def leave(self, group: str, member: Member) -> None:
        members = self.groups.get(group, set())
        members.discard(member)
        if not members and self.groups.pop(group, None) is not None and self._layer:
            self._outbox.put_nowait(lambda: self._layer.group_discard(group, self._channel))

    def has_listeners(self, group: str) -> bool:
        return self.running and (group in self.groups or self._layer is not None)

    def publish(self, group: str, message: Message) -> None:
        """From any thread. A process that serves no sockets, such as a command, tells nobody."""
        if loop := self._loop:
            loop.call_soon_threadsafe(self._publish, group, message)

    def _publish(self, group: str, message: Message) -> None:
        if group in self.groups:
            spawn(self._deliver(group, message))
        if self._layer:
            sent = {"type": "relay", "from": self._channel, "group": group, "message": message}
            self._outbox.put_nowait(lambda: self._layer.group_send(group, sent))

    async def _deliver(self, group: str, message: Message) -> None:
        for member in tuple(self.groups.get(group, ())):
            try:
                await member.hear(message)
            except Exception:
                logger.exception("A socket could not be told")

    async def _relay(self) -> None:
        while not self._channel:
            try:
                self._channel = await self._layer.new_channel()
            except Exception as error:  # noqa: BLE001 (whatever the layer's client raises)
                logger.warning("The channel layer cannot be reached: %s", error)
                await asyncio.sleep(1)
        self._tasks.append(spawn(self._send_outbox()))
        while True:
            received = await self._layer.receive(self._channel)
            if received["from"] != self._channel:
                await self._deliver(received["group"], received["message"])

    async def _send_outbox(self) -> None:
        """One at a time, which keeps a game's pushes in order."""
        while True:
            call = await self._outbox.get()
            try:
                await call()
            except Exception as error:  # noqa: BLE001 (whatever the layer's client raises)
                logger.warning("The channel layer lost a message: %s", error)


hub = Hub()
