"""On a busy evening, pages that only read are made in a second process, and so on another core."""

import logging
from functools import partial

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse
from django.urls import Resolver404, resolve

from games.live.runtime import worker_functions
from games.live.runtime.background import Background
from games.live.runtime.identity import build_id
from games.live.runtime.tasks import spawn
from games.live.sockets import admission

logger = logging.getLogger(__name__)

BUSY_SOCKETS = 40
IDLE_SECONDS = 600
HUNG_SECONDS = 30
# None of these may change a table or count against a rate limit: both live in the server's memory.
ROUTES = {
    *("home", "lobby", "history", "statistics", "profile", "leaderboard", "summary", "review"),
    *("learn", "learn_tips", "learn_faq", "learn_history"),
}
_SCOPE = ("type", "method", "scheme", "path", "query_string", "headers", "client", "server")


class SparePages:
    def __init__(self) -> None:
        self.process = Background(niceness=2)
        self._starting = self._ready = False

    async def make(self, request: ASGIRequest) -> HttpResponse | None:
        """None if the server should make it itself."""
        if request.method != "GET" or admission.count() < BUSY_SOCKETS or not _only_reads(request):
            return None
        if not (self._ready and self.process.worker.process):
            if not self._starting:
                self._starting, self._ready = True, False
                spawn(self._start())
            return None
        scope = {key: request.scope[key] for key in _SCOPE if key in request.scope}
        try:
            return await self.process.run(partial(worker_functions.make_page, scope), HUNG_SECONDS)
        except Exception as error:  # noqa: BLE001 (whatever it was, the page can be made here)
            logger.warning("The process for pages failed (%r), and is replaced", error)
            self._ready = False
            return None

    async def _start(self) -> None:
        """It is not tried again if it cannot start, or if an upgrade has replaced the files."""
        prepare = partial(worker_functions.prepare_for_pages, settings.HEARTS_LAN_ORIGIN)
        try:
            if await self.process.run(prepare, HUNG_SECONDS) == build_id():
                self._starting, self._ready = False, True
        except Exception as error:  # noqa: BLE001 (the server goes on making every page)
            logger.warning("The process for pages did not start (%r)", error)

    async def rest(self) -> None:
        await self.process.rest(IDLE_SECONDS)


def _only_reads(request: ASGIRequest) -> bool:
    try:
        return resolve(request.path_info).view_name in ROUTES
    except Resolver404:
        return False


spare = SparePages()
