"""A pool of engine processes, so that one slow answer holds up no other table."""

import os
import sysconfig
from collections.abc import Mapping
from contextlib import ExitStack
from threading import Lock

from games.bots.engine.process import Engine, EngineError, ErrorReplyError, NoReplyError
from games.rules import Cards

from .errors import ConnectError
from .typed import TOKEN_VARIABLE

START_SECONDS = 0.3  # long enough to see a missing program or script
_SHELL_STATUSES = {
    126: "cannot be run. Is it an executable program?",
    127: "was not found.",
}


class EnginePool:
    """Starts a process whenever all are busy, and discards one that fails.

    The caller limits how many requests are in progress, and so the number of processes.
    """

    def __init__(self, command: str, timeout: float) -> None:
        self.command = command
        self.timeout = timeout
        self.has_replied = False
        self._lock = Lock()
        self._running: set[Engine] = set()
        self._idle: list[Engine] = []
        self._closed = False

    def start(self) -> None:
        """Start the first process, and raise `ConnectError` if it exits at once."""
        try:
            engine = self._take()
        except NoReplyError as error:
            raise ConnectError(f"The engine {error}.") from None
        if (status := engine.exit_status(START_SECONDS)) is not None:
            cause = _SHELL_STATUSES.get(
                status, f"exited with status {status} before it was asked anything."
            )
            program = self.command.split()[0]
            if status in _SHELL_STATUSES and os.path.isfile(program):  # noqa: PTH113 (never raises)
                cause = (
                    "names a file that the shell cannot run by that name. Put its interpreter "
                    f"first, as in `python {program}`, or make it executable and give its path."
                )
            raise ConnectError(f"The engine's command `{self.command}` {cause}")
        self._idle.append(engine)

    def ask(self, request: Mapping[str, object]) -> Cards:
        engine = self._take()
        try:
            cards = engine.ask(request)
        except EngineError as error:
            self.has_replied |= not isinstance(error, NoReplyError)
            if isinstance(error, ErrorReplyError):
                self._idle.append(engine)
            else:  # Its next line could be the late reply to this request.
                self._discard(engine)
            raise
        self.has_replied = True
        self._idle.append(engine)
        return cards

    def close(self) -> None:
        with self._lock:
            self._closed = True
            running = list(self._running)
        with ExitStack() as stack:  # It closes the rest even after a second Ctrl-C.
            for engine in running:
                stack.callback(engine.close)

    def _take(self) -> Engine:
        with self._lock:
            if self._closed:
                raise NoReplyError("was stopped")
            while self._idle:
                if (engine := self._idle.pop()).exit_status(0) is None:
                    return engine
                engine.close()
                self._running.discard(engine)
            try:
                engine = Engine(self.command, self.timeout, _environment())
            except OSError as error:
                raise NoReplyError(f"could not be started ({error.strerror})") from None
            self._running.add(engine)
            return engine

    def _discard(self, engine: Engine) -> None:
        engine.close()
        with self._lock:
            self._running.discard(engine)


def _environment() -> dict[str, str]:
    """Return this environment without the token, and with the folder of `hearts` last in PATH."""
    inherited = {name: value for name, value in os.environ.items() if name != TOKEN_VARIABLE}
    folders = [os.environ.get("PATH", os.defpath), sysconfig.get_path("scripts")]
    return inherited | {"PATH": os.pathsep.join(folders)}
