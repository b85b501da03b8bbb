"""The Daphne server, with start-up and shutdown hooks in place of the ASGI lifespan it lacks."""

import asyncio
import gc
import logging
import math
import sys
from collections.abc import Awaitable, Callable
from typing import Any

import daphne.server
import txaio
from twisted.internet.defer import Deferred
from twisted.internet.error import CannotListenError

from hearts_site.serving.request_limit import LimitedFactory, LimitedRequest
from hearts_site.serving.startup import cannot_listen

logger = logging.getLogger(__name__)

# Importing daphne.server installs the asyncio reactor; this is it.
reactor = daphne.server.reactor

LARGEST_MESSAGE = 256 * 1024
# After a restart every open table reconnects at once.
BACKLOG = 2048
SECONDS_TO_FINISH = 5
# A socket whose signal is lost is closed within the sum of these. Browsers answer pings themselves.
PING_SECONDS, PONG_SECONDS = 4, 7
PINGS_AT_ONCE = 30
# A collection stops every table. Small ones take a few ms each, and a full one is rare.
COLLECTION_THRESHOLDS = (1500, 3, 200)
# A move releases the GIL at every query and write, and by default would wait 5 ms each time to
# get it back from a thread that renders a page.
SWITCH_SECONDS = 0.0005


class Server(daphne.server.Server):  # type: ignore[misc]
    """Calls `on_start(port)` once it listens and `on_stop()` at shutdown, on the event loop."""

    def __init__(
        self,
        application: object,
        *,
        host: str,
        port: int,
        on_start: Callable[[int], None],
        on_stop: Callable[[], Awaitable[None]],
        handle_signals: bool = True,
    ) -> None:
        super().__init__(
            application,
            endpoints=[f"{host}:{port}"],
            signal_handlers=handle_signals,
            ready_callable=self._listen,
            ping_interval=math.inf,  # `_listen` has Autobahn send them
            ping_timeout=PONG_SECONDS,
            websocket_max_message_size=LARGEST_MESSAGE,
            websocket_max_frame_size=LARGEST_MESSAGE,
        )
        # Daphne insists on an endpoint, but only logs a failure to open it. `_listen` raises.
        self.endpoints: list[str] = []
        self._host, self._port = host, port
        self._on_start, self._on_stop = on_start, on_stop
        self._start_failure: Exception | None = None

    def run(self) -> None:
        # A full collection walks every socket's objects, and stops every table while it does.
        gc.freeze()
        gc.set_threshold(*COLLECTION_THRESHOLDS)
        sys.setswitchinterval(SWITCH_SECONDS)
        super().run()
        if self._start_failure:
            raise self._start_failure

    def stop_from_thread(self) -> None:
        reactor.callFromThread(self.stop)

    def _listen(self) -> None:
        # Daphne would ping again before a slow answer came, and then not accept that answer.
        self.ws_factory.setProtocolOptions(autoPingInterval=PING_SECONDS)
        # Autobahn's own timer sends each second's pings at once, and moves would wait for them.
        self.ws_factory._batched_timer = txaio.make_batched_timer(  # type: ignore[attr-defined]
            bucket_seconds=1, chunk_size=PINGS_AT_ONCE
        )
        try:
            self._listener = reactor.listenTCP(
                self._port, LimitedFactory(self), BACKLOG, self._host
            )
        except CannotListenError as error:
            raise cannot_listen(self._host, self._port, error.socketError) from None
        reactor.callLater(0, self._start)

    def _start(self) -> None:
        try:
            self._on_start(self._listener.getHost().port)
        except Exception as error:  # noqa: BLE001 (Twisted would swallow it; `run` raises it)
            self._start_failure = error
            self.stop()

    def kill_all_applications(self) -> Deferred[None]:
        """Shut down gracefully, as Daphne's shutdown hook. The reactor waits for the Deferred."""
        return Deferred.fromFuture(asyncio.ensure_future(self._drain()))

    async def _drain(self) -> None:
        self._listener.stopListening()
        try:
            await self._on_stop()
        except Exception:
            logger.exception("Could not stop cleanly")
        if requests := self._running(LimitedRequest):
            await asyncio.wait(requests, timeout=SECONDS_TO_FINISH)
        if others := self._running(object):
            for task in others:
                task.cancel()
            await asyncio.wait(others, timeout=SECONDS_TO_FINISH)

    def _running(self, protocol_class: type) -> list[asyncio.Task[Any]]:
        tasks = (
            details.get("application_instance")
            for protocol, details in self.connections.items()
            if isinstance(protocol, protocol_class)
        )
        return [task for task in tasks if task and not task.done()]
