"""Bots' requests that wait on the event loop for a turn, and the commits that wake them."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from games.live.runtime.batching import BatchLoader
from games.live.runtime.tasks import logging_faults
from games.services.bot_accounts.turns import needed_at, next_needed
from games.services.core.announce import Commit

from .hub import Message, hub

SWEEP_SECONDS = 2
URGENT_SECONDS = 3
SCOPE_KEY = "hearts.long_poll"


@dataclass
class LongPoll:
    """What a request for turns and its view tell each other, through the ASGI scope."""

    resumed: bool = False  # the view has already run for this request
    bot_id: int = 0
    owner_id: int = 0
    seconds: float = 0  # set by the view if it found no turn: how long the request may wait


def long_poll_of(request: HttpRequest) -> LongPoll:
    """Return a request's `LongPoll`. Outside the server, such a request cannot wait."""
    poll: LongPoll = getattr(request, "scope", {}).get(SCOPE_KEY) or LongPoll()
    return poll


class _Waiter:
    def __init__(self, bot_id: int, timeout: asyncio.Timeout) -> None:
        self.bot_id, self.woken = bot_id, False
        self._timeout: asyncio.Timeout | None = timeout

    async def on_message(self, message: Message) -> None:
        self.wake_in(message["seconds"])

    def wake_in(self, seconds: float) -> None:
        if self._timeout and not self._timeout.expired():
            moment = asyncio.get_running_loop().time() + seconds
            if moment < (self._timeout.when() or moment):
                self.woken = True
                self._timeout.reschedule(moment)

    def close(self) -> None:
        self._timeout = None


class WaitingBots:
    def __init__(self) -> None:
        self.is_open = False
        self._waiters: set[_Waiter] = set()
        self._needed = BatchLoader(next_needed)
        self._urgent_until: dict[int, float] = {}

    def start(self) -> None:
        self.is_open = True

    def stop(self) -> None:
        self.is_open = False
        for waiter in self._waiters:
            waiter.wake_in(0)

    def count(self, bot_id: int) -> int:
        """How many of this bot's requests are waiting in this process."""
        return len(hub.groups.get(_group(bot_id), ()))

    async def wait(self, bot_id: int, seconds: float) -> bool:
        """Wait until the bot is needed at a table, and return True. False after `seconds`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds) as timeout:
                waiter = _Waiter(bot_id, timeout)
                self._waiters.add(waiter)
                hub.join(_group(bot_id), waiter)
                try:
                    await hub.flush()
                    with logging_faults("A waiting bot"):
                        await self._check(waiter)  # for a commit since its view looked
                    await asyncio.Future()
                finally:
                    waiter.close()
                    self._waiters.remove(waiter)
                    hub.leave(_group(bot_id), waiter)
        return waiter.woken

    async def sweep(self) -> None:
        """Look for every waiting bot's turns in the database, since a push can be lost."""
        await asyncio.gather(*map(self._check, self._waiters))

    async def _check(self, waiter: _Waiter) -> None:
        if moment := await self._needed.load(waiter.bot_id):
            waiter.wake_in(_seconds_until(moment))

    def on_commit(self, commit: Commit, **_: Any) -> None:
        table = commit.after
        for seat in table.bots:
            if seat.player_id and (moment := needed_at(table, seat)):
                seconds = _seconds_until(moment)
                if table.people:
                    self.mark_urgent(seat.player_id, after=seconds)
                if hub.has_listeners(group := _group(seat.player_id)):
                    hub.publish(group, {"seconds": seconds})

    def mark_urgent(self, bot_id: int, *, after: float = 0) -> None:
        """Note that people are waiting for this bot's move. Any thread may call it."""
        self._urgent_until[bot_id] = time.monotonic() + after + URGENT_SECONDS

    def is_urgent(self, bot_id: int) -> bool:
        return time.monotonic() < self._urgent_until.get(bot_id, 0)


def _group(bot_id: int) -> str:
    return f"bot.{bot_id}"


def _seconds_until(moment: datetime) -> float:
    return max((moment - timezone.now()).total_seconds(), 0)


waiting_bots = WaitingBots()
