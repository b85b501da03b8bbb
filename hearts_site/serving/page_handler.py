"""The ASGI handler for HTTP requests, with a fair queue and reused database connections.

Django's own changes thread for each step of each middleware, and reconnects to the database for
each request. This one handles a whole request on one thread, which keeps its SQLite connection.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import connection, connections
from django.http import HttpRequest, HttpResponseBase

from games.live.runtime.fair_semaphore import FairSemaphore
from games.live.runtime.move_priority import wait_for_writer

NEVER_QUEUED = ("/static/", "/healthz")
TURN_SECONDS = 0.15  # A request that takes longer may be waiting for I/O, so the next one starts.
THREADS = 32  # Most are for requests that wait for mail or the database.


def _queue_key(request: HttpRequest) -> str | None:
    """Return a key for the browser that sent a request: its session cookie or IP address.

    It is not verified, since it only sets the order of requests.
    """
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return session or request.headers.get("X-Forwarded-For") or request.META.get("REMOTE_ADDR")


class PageHandler(ASGIHandler):
    def __init__(self) -> None:
        super().__init__()
        self._tasks: set[asyncio.Task[None]] = set()  # The loop holds tasks only weakly.
        self._turns = FairSemaphore()
        threads = ThreadPoolExecutor(THREADS, "hearts-page")
        self._on_a_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        """Respond to a request, and if cancelled, wait for the view to return first.

        A view's thread cannot be cancelled, so its request must stay open.
        """
        page = asyncio.ensure_future(self._queue_and_respond(request))
        try:
            return await asyncio.shield(page)
        except asyncio.CancelledError:
            await asyncio.wait([page])
            raise

    async def _queue_and_respond(self, request: HttpRequest) -> HttpResponseBase:
        """Run one request at a time, round-robin by browser. docs/performance.md says why."""
        if request.path.removeprefix(settings.HEARTS_PREFIX).startswith(NEVER_QUEUED):
            return await self._on_a_thread(request)
        await self._turns.acquire(_queue_key(request))
        try:
            page = asyncio.ensure_future(self._on_a_thread(request))
            await asyncio.wait([page], timeout=TURN_SECONDS)
        finally:
            self._turns.release()
        return await page

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        """Run a request on this thread, and then close its database connection if need be.

        A working SQLite connection is kept for the thread's next request.
        """
        try:
            with connection.execute_wrapper(wait_for_writer):
                return self.get_response(request)
        finally:
            if connection.vendor != "sqlite" or connection.errors_occurred:
                connection.close()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Serve a request in a task that is shielded from cancellation.

        Daphne cancels a request when its client leaves, which would skip its cleanup.
        """
        task = asyncio.create_task(self._serve(scope, receive, send))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.shield(task)

    async def _serve(self, scope: Any, receive: Any, send: Any) -> None:
        async with ThreadSensitiveContext():
            try:
                await super().__call__(scope, receive, send)
            except Exception:  # Django leaves the connections open if a download fails midway.
                await sync_to_async(connections.close_all)()
                raise
