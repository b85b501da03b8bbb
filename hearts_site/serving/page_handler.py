"""Django's handler, made to disturb the tables less, and to give back every database connection.

Under ASGI, Django hops to a new thread and back for each step of each middleware, and connects to
the database anew. Here a page is made in one go, on a thread that keeps its SQLite connection.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.base import BaseHandler
from django.db import connection, connections
from django.http import HttpRequest, HttpResponseBase

from games.live.runtime.fair_semaphore import FairSemaphore
from games.live.runtime.move_priority import tables_first

NEVER_QUEUED = ("/static/", "/healthz")
TURN_SECONDS = 0.15  # After that a page may be waiting for something, and the next one begins.
THREADS = 32  # Most of them are for pages that wait: for mail, or for the database.


def respond(handler: BaseHandler, request: HttpRequest) -> HttpResponseBase:
    """The thread keeps a sound SQLite connection. Any other is given back."""
    try:
        return handler.get_response(request)
    finally:
        if connection.vendor != "sqlite" or connection.errors_occurred:
            connection.close()


def _browser_of(request: HttpRequest) -> str | None:
    """Only sets the order of pages, so it need not be checked: a forged one is one more waiter."""
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return session or request.headers.get("X-Forwarded-For") or request.META.get("REMOTE_ADDR")


class PageHandler(ASGIHandler):
    def __init__(self, elsewhere: Callable[[Any], Awaitable[HttpResponseBase | None]]) -> None:
        """`elsewhere` is offered each request first."""
        super().__init__()
        self._elsewhere = elsewhere
        self._under_way: set[asyncio.Task[None]] = set()  # The loop holds tasks only weakly.
        self._turns = FairSemaphore()
        threads = ThreadPoolExecutor(THREADS, "hearts-page")
        self._on_a_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        """A view cannot be stopped, so its request stays whole until it is done."""
        page = asyncio.ensure_future(self._in_its_turn(request))
        try:
            return await asyncio.shield(page)
        except asyncio.CancelledError:
            await asyncio.wait([page])
            raise

    async def _in_its_turn(self, request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith(NEVER_QUEUED):
            return await self._on_a_thread(request)
        if (made := await self._elsewhere(request)) is not None:
            return made
        # Side by side, pages would be no quicker, and would each take a share from the tables.
        await self._turns.acquire(_browser_of(request))
        try:
            page = asyncio.ensure_future(self._on_a_thread(request))
            await asyncio.wait([page], timeout=TURN_SECONDS)
        finally:
            self._turns.release()
        return await page

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        with connection.execute_wrapper(tables_first.give_way):
            return respond(self, request)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Daphne cancels a request soon after its client has gone. That cannot stop the view's
        thread, and would only skip the tidying up that is queued behind the view."""
        task = asyncio.create_task(self._serve(scope, receive, send))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        await asyncio.shield(task)

    async def _serve(self, scope: Any, receive: Any, send: Any) -> None:
        async with ThreadSensitiveContext():
            try:
                await super().__call__(scope, receive, send)
            except Exception:  # Django does not tidy up after a download that fails midway.
                await sync_to_async(connections.close_all)()
                raise
