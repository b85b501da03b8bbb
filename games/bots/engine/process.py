"""An external engine: another program, spoken to in the engine protocol."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from io import BufferedReader, FileIO
from queue import Empty, SimpleQueue
from threading import Semaphore, Thread

from games.rules import Cards, HeartsError, parse_cards
from games.rules.errors import quoted

MAX_LINE_BYTES = 65_536


class EngineError(Exception):
    """An engine chose no cards. The text is a sentence without its subject."""


class NoReplyError(EngineError):
    """An engine exited or timed out."""


class ErrorReplyError(EngineError):
    """An engine replied with `error`, as the protocol allows."""


class Engine:
    """One engine process, started by the shell. It takes one request at a time."""

    def __init__(self, command: str, timeout: float, env: Mapping[str, str] | None = None) -> None:
        self.timeout = timeout
        # The command is the user's own. In its own session, it can be ended with its children.
        self.process = subprocess.Popen(  # noqa: S602
            command,
            shell=True,
            bufsize=0,  # Closing a buffered pipe would wait for another thread's write.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=env,
            start_new_session=True,
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._may_read = Semaphore()  # Reads one line ahead, so endless output fills no memory.
        self._closed = False
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert isinstance(self.process.stdout, FileIO)
        with BufferedReader(self.process.stdout) as output:
            while not self._closed and (line := output.readline(MAX_LINE_BYTES)):
                if line.strip():
                    self._may_read.acquire()
                    self._lines.put(line)
        self._lines.put(b"")

    def ask(self, request: Mapping[str, object]) -> Cards:
        """Return the cards of the reply, which may be illegal, or raise `EngineError`."""
        assert self.process.stdin
        with suppress(OSError, ValueError):  # An engine that has gone is reported below.
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
        try:
            line = self._lines.get(timeout=self.timeout)
        except Empty:
            raise NoReplyError(
                f"did not answer within the timeout of {self.timeout:g} s (is each reply flushed?)"
            ) from None
        self._may_read.release()
        if line:
            return _read_reply(line)
        if (status := self.exit_status(1)) is None:
            raise NoReplyError("closed its output before it answered")
        raise NoReplyError(f"exited with status {status} before it answered")

    def exit_status(self, wait: float) -> int | None:
        """Return the exit status, or None if the process is still running after `wait` seconds."""
        try:
            return self.process.wait(wait)
        except subprocess.TimeoutExpired:
            return None

    def close(self) -> None:
        """End its input, allow it half a second to exit, and then kill it and its children."""
        assert self.process.stdin
        try:
            with suppress(OSError):
                self.process.stdin.close()
            self.exit_status(0.5)
        finally:
            with suppress(OSError):
                if sys.platform == "win32":
                    self.process.kill()
                else:
                    os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self._closed = True
            self._may_read.release()


def _read_reply(line: bytes) -> Cards:
    text = line.decode("utf-8-sig", "replace").strip()
    try:
        reply = json.loads(text)
    except (ValueError, RecursionError):
        raise EngineError(
            f"answered {quoted(text)}, which is not JSON (log to standard error instead)"
        ) from None
    if isinstance(reply, dict) and reply.get("error"):
        raise ErrorReplyError(f"answered with the error {str(reply['error'])[:300]!r}")
    if not isinstance(reply, dict) or "cards" not in reply:
        raise EngineError(f'answered {quoted(text)}, which has no "cards"')
    try:
        return parse_cards(reply["cards"])
    except HeartsError as error:
        raise EngineError(f"answered illegally: {error}") from None
