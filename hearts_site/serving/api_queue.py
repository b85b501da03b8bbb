"""ASGI middleware that queues the API's requests behind people, and holds those that wait.

Django keeps a thread for as long as it handles a request. So a request for turns is handled at
once, its empty reply is held back here, and it is handled again when there is a turn. Its token
is therefore checked again before anything is delivered.
"""

import asyncio
import time
from collections.abc import Hashable
from typing import Any

from cachetools import LRUCache
from django.conf import settings

from games.api import ROOT
from games.live.push.waiting_bots import SCOPE_KEY, LongPoll, waiting_bots
from games.live.runtime.spare_time import spare_time

from .prefix import Application

# A waiting request is handled again this often, which keeps its bot online.
RENEW_SECONDS = 20
KNOWN_TOKENS = 5_000

Event = dict[str, Any]


class ApiQueue:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._bots: LRUCache[int, LongPoll] = LRUCache(KNOWN_TOKENS)  # by `_credentials`

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        root = settings.HEARTS_PREFIX + ROOT
        if not scope["path"].startswith(root):
            await self._application(scope, receive, send)
        elif scope["method"] == "GET" and scope["path"].rstrip("/") == f"{root}turns":
            await self._long_poll(scope, receive, send)
        else:
            await self._in_turn(scope, receive, send)

    async def _in_turn(self, scope: Any, receive: Any, send: Any) -> None:
        known = self._bots.get(_credentials(scope))
        if known and waiting_bots.is_urgent(known.bot_id):
            await self._application(scope, receive, send)
            return
        async with spare_time.turn(known.owner_id if known else _address(scope)):
            await self._application(scope, receive, send)

    async def _long_poll(self, scope: Any, receive: Any, send: Any) -> None:
        replying = asyncio.create_task(self._reply(scope))
        leaving = asyncio.create_task(_disconnect(receive))
        try:
            await asyncio.wait([replying, leaving], return_when=asyncio.FIRST_COMPLETED)
            for event in replying.result() if replying.done() else ():
                await send(event)
        finally:
            replying.cancel()
            leaving.cancel()

    async def _reply(self, scope: Any) -> list[Event]:
        began, poll = time.monotonic(), LongPoll()
        while True:
            reply = await self._handle(scope, poll)
            left = began + poll.seconds - time.monotonic()
            if left <= 0 or not waiting_bots.is_open:
                return reply
            is_needed = await waiting_bots.wait(poll.bot_id, min(left, RENEW_SECONDS))
            if not waiting_bots.is_open or (not is_needed and left <= RENEW_SECONDS):
                return reply
            poll = LongPoll(resumed=True)

    async def _handle(self, scope: Any, poll: LongPoll) -> list[Event]:
        """Have Django handle a request with no body, and return the events of its reply."""
        request = asyncio.Queue[Event]()
        request.put_nowait({"type": "http.request"})
        reply: list[Event] = []

        async def keep(event: Event) -> None:
            reply.append(event)

        await self._in_turn(scope | {SCOPE_KEY: poll}, request.get, keep)
        if poll.bot_id:
            self._bots[_credentials(scope)] = poll
        return reply


async def _disconnect(receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _credentials(scope: Any) -> int:
    return hash(dict(scope["headers"]).get(b"authorization"))


def _address(scope: Any) -> Hashable:
    """Return who sent a request. It is not verified, since it only sets the order of requests."""
    forwarded = dict(scope["headers"]).get(b"x-forwarded-for")
    address: Hashable = forwarded or (scope.get("client") or [None])[0]
    return address
