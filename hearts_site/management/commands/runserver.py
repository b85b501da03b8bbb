import os
import threading
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import runserver
from django.utils import autoreload

from hearts_site.management.commands import serve
from hearts_site.serving.server import Server


class Command(runserver.Command):
    help = "Like serve, but restart when the code changes."
    addr: str
    port: str
    _running: tuple[Server, threading.Thread] | None = None

    def run(self, **options: Any) -> None:
        try:
            super().run(**options)
        finally:
            # Under the reloader the server has a thread of its own, which no signal reaches.
            if self._running and options["use_reloader"]:
                server, thread = self._running
                server.stop_from_thread()
                thread.join()

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        try:
            server = serve.Command().build_server(
                self.addr, int(self.port), handle_signals=not options["use_reloader"]
            )
        except CommandError as error:
            self.stderr.write(str(error))
            os._exit(1)  # sys.exit would end this thread alone.
        self._running = server, threading.current_thread()
        server.run()
