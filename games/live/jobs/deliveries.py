"""The background job that sends queued mail and pushes, on threads that never delay a move."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Protocol

from games.live.runtime import database
from games.live.runtime.activity import IDLE_POLL_SECONDS, activity
from games.live.runtime.tasks import every, spawn
from games.services.notifications import outbox
from games.services.notifications.posting import queued
from games.services.notifications.queue import DeliveryQueue
from games.services.notifications.ways import WAYS

POLL_SECONDS = 2  # finds retries, held messages, and those that a stopped process left
REST_SECONDS = 0.05
# For each queue, so that a dead mail server or push service holds up no other way.
AT_ONCE = 3


class Queue(Protocol):
    def due(self) -> Sequence[Any]: ...
    def attempt(self, row: Any, /) -> object: ...


QUEUES: tuple[Queue, ...] = (*map(DeliveryQueue, WAYS.values()), outbox)

_threads = ThreadPoolExecutor(AT_ONCE * len(QUEUES), "hearts-send")


class Dispatcher:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._sending: dict[Queue, set[object]] = {queue: set() for queue in QUEUES}

    def wake(self, **_: Any) -> None:
        self._loop.call_soon_threadsafe(self._woken.set)

    async def start_due(self) -> None:
        seconds = IDLE_POLL_SECONDS if activity.is_idle else POLL_SECONDS
        with suppress(TimeoutError):
            await asyncio.wait_for(self._woken.wait(), seconds)
        self._woken.clear()
        for queue, sending in self._sending.items():
            for row in await database.read(queue.due):
                if row.pk not in sending and len(sending) < AT_ONCE:
                    sending.add(row.pk)
                    activity.note()  # so that a retry is on time
                    spawn(self._send(queue, row))

    async def _send(self, queue: Queue, row: Any) -> None:
        try:
            await database.run_on(_threads, queue.attempt, row)
        finally:
            self._sending[queue].remove(row.pk)
        self._woken.set()


async def run() -> None:
    dispatcher = Dispatcher()
    queued.connect(dispatcher.wake)
    try:
        await every(REST_SECONDS, dispatcher.start_due)
    finally:
        queued.disconnect(dispatcher.wake)
