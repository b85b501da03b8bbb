"""Tracks whether the site is in use, so that background jobs poll less often while it is idle."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from django.db import connection

from .tasks import logging_faults

IDLE_AFTER_SECONDS = 60
IDLE_POLL_SECONDS = 15
_POLLED = ("/healthz", "/metrics", "/api/v1/turns", "/api/v1/turns/")  # by programs, even when idle


class Activity:
    def __init__(self) -> None:
        self._noted_at = time.monotonic()
        self._sleepers: set[asyncio.Future[None]] = set()

    @property
    def is_idle(self) -> bool:
        """Never on PostgreSQL, where another server may leave work for this one at any time."""
        is_alone = connection.vendor == "sqlite"
        return is_alone and time.monotonic() - self._noted_at > IDLE_AFTER_SECONDS

    def note(self, **_: Any) -> None:
        """Record a use of the site, and wake the jobs. Any thread may call it."""
        self._noted_at = time.monotonic()
        for sleeper in self._sleepers.copy():
            sleeper.get_loop().call_soon_threadsafe(_wake, sleeper)

    async def note_request(self, scope: dict[str, Any] | None = None, **_: Any) -> None:
        if scope and not scope["path"].endswith(_POLLED):
            self.note()

    async def sleep(self, seconds: float) -> None:
        """Sleep for `seconds`. On an idle site, sleep on until the next use or the idle poll."""
        await asyncio.sleep(seconds)
        sleeper = asyncio.get_running_loop().create_future()
        self._sleepers.add(sleeper)  # before the check, to miss no `note` from another thread
        try:
            if self.is_idle:
                with suppress(TimeoutError):
                    await asyncio.wait_for(sleeper, IDLE_POLL_SECONDS - seconds)
        finally:
            self._sleepers.remove(sleeper)

    async def poll(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        while True:
            await self.sleep(seconds)
            with logging_faults(work):
                await work()


def _wake(sleeper: asyncio.Future[None]) -> None:
    if not sleeper.done():
        sleeper.set_result(None)


activity = Activity()
