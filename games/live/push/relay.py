"""The relay that carries the hub's messages between processes, over the channel layer.

It checks the connection by sending itself an echo. After a fault it drops its queue, reconnects
and joins every group again. The heartbeat repairs what was lost.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any

logger = logging.getLogger(__name__)

Message = dict[str, Any]

ECHO_SECONDS = 2
SILENT_SECONDS = 6
RETRY_SECONDS = 0.5
JOIN_SECONDS = 0.5
LONGEST_QUEUE = 10_000


class Relay:
    def __init__(
        self,
        layer: Any,
        groups: Collection[str],
        deliver: Callable[[str, Message], Awaitable[None]],
    ) -> None:
        self.connected = False
        self.on_connecting: Callable[[], None] = lambda: None
        self._layer, self._groups, self._deliver = layer, groups, deliver
        self._channel = ""
        self._outbox: asyncio.Queue[Callable[[], Awaitable[object]]] | None = None
        self._outage_logged = False

    def join(self, group: str) -> None:
        self._enqueue(lambda: self._layer.group_add(group, self._channel))

    def leave(self, group: str) -> None:
        self._enqueue(lambda: self._layer.group_discard(group, self._channel))

    def send(self, group: str, message: Message) -> None:
        sent = {"type": "relay", "from": self._channel, "group": group, "message": message}
        self._enqueue(lambda: self._layer.group_send(group, sent))

    async def flush(self) -> None:
        """Wait, up to `JOIN_SECONDS`, for the queued calls to reach Redis."""
        if self._outbox is None:
            return
        reached = asyncio.Event()

        async def mark() -> None:
            reached.set()

        self._enqueue(mark)
        with suppress(TimeoutError):
            await asyncio.wait_for(reached.wait(), JOIN_SECONDS)

    async def run(self) -> None:
        while True:
            try:
                await self._serve()
            except* Exception as faults:  # noqa: BLE001 (whatever the layer's client raises)
                if not self._outage_logged:
                    logger.warning("Redis cannot be reached: %r", faults.exceptions[0])
                self._outage_logged = True
            finally:
                self.connected, self._outbox = False, None
                with suppress(Exception):
                    await self._layer.flush()
            await asyncio.sleep(RETRY_SECONDS)

    def _enqueue(self, call: Callable[[], Awaitable[object]]) -> None:
        if self._outbox is not None:
            self._outbox.put_nowait(call)

    async def _serve(self) -> None:
        async with asyncio.timeout(SILENT_SECONDS):
            self._channel = await self._layer.new_channel()
        outbox = self._outbox = asyncio.Queue()
        for group in self._groups:
            self.join(group)
        self.on_connecting()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._send_outbox(outbox))
            tasks.create_task(self._receive())
            await self._listen_for_echoes(outbox)

    async def _send_outbox(self, outbox: asyncio.Queue[Callable[[], Awaitable[object]]]) -> None:
        """Make the queued channel-layer calls one at a time, to keep a game's pushes in order."""
        while True:
            call = await outbox.get()
            await call()

    async def _receive(self) -> None:
        while True:
            received = await self._layer.receive(self._channel)
            if received["type"] == "echo":
                self._echoed.set()
            elif received["from"] != self._channel:
                await self._deliver(received["group"], received["message"])

    async def _listen_for_echoes(self, outbox: asyncio.Queue[Any]) -> None:
        while True:
            self._echoed = asyncio.Event()
            async with asyncio.timeout(SILENT_SECONDS):
                await self._layer.send(self._channel, {"type": "echo"})
                await self._echoed.wait()
            if outbox.qsize() > LONGEST_QUEUE + len(self._groups):
                raise OverflowError("It takes messages more slowly than they come")
            self._enqueue(self._mark_connected)  # behind the calls that join the groups again
            await asyncio.sleep(ECHO_SECONDS)

    async def _mark_connected(self) -> None:
        if self._outage_logged:
            logger.info("Redis is back")
        self.connected, self._outage_logged = True, False
