"""The arena's players: a level, a test opponent, or an external engine."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from random import Random

from games.bots import LEVELS, choose
from games.bots.engine.process import Engine
from games.bots.engine.protocol import request_for
from games.bots.levels import shooter
from games.rules import PASS_SIZE, Cards, SeatView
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
            yield Player(name, lambda view, rng: engine.ask(request_for(view)), time.perf_counter)
        finally:
            engine.close()
