"""The arena's players: a level, a test opponent, or an external engine."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from queue import Empty, Queue
from random import Random
from threading import Thread

from games.bots import LEVELS, choose
from games.bots.engine.answering import MAX_LINE_BYTES
from games.bots.engine.protocol import write_request
from games.bots.levels import shooter
from games.rules import PASS_SIZE, Cards, HeartsError, SeatView, format_cards, parse_cards
from games.rules.errors import quoted

Strategy = Callable[[SeatView, Random], Cards]
ENGINE_PREFIX = "cmd:"


class ArenaError(Exception):
    """A match cannot start or go on."""


def play_at_random(view: SeatView, rng: Random) -> Cards:
    return (rng.choice(view.legal),) if view.board else tuple(rng.sample(view.hand, PASS_SIZE))


SPARRING: dict[str, Strategy] = {"random": play_at_random, "shooter": shooter.choose}


@dataclass(frozen=True)
class Player:
    name: str
    choose: Strategy
    clock: Callable[[], float] = time.process_time  # CPU time is fair on a busy machine


def request_for(view: SeatView) -> dict[str, object]:
    """Build the JSON request for an external engine: a seat's view and its legal cards.

    The legal cards are included so that an engine need not implement the rules.
    """
    return write_request(view) | ({"legal": format_cards(view.legal)} if view.board else {})


def check_player(given: str) -> str:
    """Return a player's name in its usual spelling, or raise `ArenaError`."""
    name = given.strip()
    if name.lower().startswith(ENGINE_PREFIX):
        if command := name[len(ENGINE_PREFIX) :].strip():
            return ENGINE_PREFIX + command
        raise ArenaError("cmd: must be followed by the command that starts the engine")
    if name.lower() not in (*LEVELS, *SPARRING):
        known = ", ".join((*LEVELS, *SPARRING))
        raise ArenaError(f"there is no player {quoted(given)}: use {known} or cmd:COMMAND")
    return name.lower()


@contextmanager
def open_player(name: str, timeout: float) -> Iterator[Player]:
    """Load a player or start its engine, which is stopped on leaving the context."""
    if name in SPARRING:
        yield Player(name, SPARRING[name])
    elif name in LEVELS:
        import_module(f"games.bots.levels.{name}")  # Here, so that loading is not timed.
        yield Player(name, partial(choose, name))
    else:
        engine = Engine(name.removeprefix(ENGINE_PREFIX), timeout)
        try:
            yield Player(name, engine.choose, time.perf_counter)
        finally:
            engine.close()


class Engine:
    """Another program, spoken to in the engine protocol."""

    def __init__(self, command: str, timeout: float) -> None:
        self.timeout = timeout
        # The command is the user's own. In its own session, it can be ended with its children.
        self.process = subprocess.Popen(  # noqa: S602
            command,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self.lines: Queue[bytes] = Queue(maxsize=1)
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            while line := output.readline(MAX_LINE_BYTES):
                if line.strip():
                    self.lines.put(line)
        self.lines.put(b"")

    def choose(self, view: SeatView, rng: Random) -> Cards:
        assert self.process.stdin
        with suppress(OSError):  # an engine that has gone is reported when its output ends
            self.process.stdin.write(json.dumps(request_for(view)).encode() + b"\n")
            self.process.stdin.flush()
        try:
            line = self.lines.get(timeout=self.timeout)
        except Empty:
            raise ArenaError(
                f"did not answer within the timeout of {self.timeout:g} s (is each reply flushed?)"
            ) from None
        if line:
            return _read_reply(line)
        try:
            raise ArenaError(f"exited with status {self.process.wait(1)} before it answered")
        except subprocess.TimeoutExpired:
            raise ArenaError("closed its output before it answered") from None

    def close(self) -> None:
        assert self.process.stdin
        try:
            with suppress(OSError, subprocess.TimeoutExpired):
                self.process.stdin.close()
                self.process.wait(0.5)
        finally:
            with suppress(OSError):
                if sys.platform == "win32":
                    self.process.kill()
                else:
                    os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


def _read_reply(line: bytes) -> Cards:
    text = line.decode("utf-8-sig", "replace").strip()
    try:
        reply = json.loads(text)
    except (ValueError, RecursionError):
        raise ArenaError(f"answered {quoted(text)}, which is not JSON") from None
    if isinstance(reply, dict) and reply.get("error"):
        raise ArenaError(f"answered with the error {str(reply['error'])[:300]!r}")
    if not isinstance(reply, dict) or "cards" not in reply:
        raise ArenaError(f'answered {quoted(text)}, which has no "cards"')
    try:
        return parse_cards(reply["cards"])
    except HeartsError as error:
        raise ArenaError(f"answered illegally: {error}") from None
