"""This process's statistics, kept in memory, and on PostgreSQL saved for the other processes."""

import os
import socket
import time
from collections import deque
from threading import Lock
from typing import Any, NamedTuple

from games.live.runtime import database
from games.live.sockets.base import open_sockets
from games.models import Process
from games.services.core.announce import Commit
from games.services.ops import overview

SECONDS = 3.0
WINDOW_SECONDS = 60


class Stats(NamedTuple):
    people: frozenset[int]
    sockets: int
    moves_total: int  # since the process started
    moves: int  # in the last minute
    lateness: float  # the scheduler's worst of the last minute, in seconds


class Meter:
    """Counts moves and the scheduler's delay over the last minute. It is thread-safe."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._samples: deque[tuple[float, int, float]] = deque()  # when, moves and lateness
        self._moves_total = 0

    def count_moves(self, commit: Commit, **_: Any) -> None:
        before, after = commit.before, commit.after
        made = after.moves_made - (before.moves_made if before.round_id == after.round_id else 0)
        with self._lock:
            self._moves_total += made
            self._add(made, 0)

    def record_lateness(self, seconds: float) -> None:
        with self._lock:
            self._add(0, seconds)

    def _add(self, moves: int, lateness: float) -> None:
        self._forget_old()
        self._samples.append((time.monotonic(), moves, lateness))

    def _forget_old(self) -> None:
        while self._samples and self._samples[0][0] <= time.monotonic() - WINDOW_SECONDS:
            self._samples.popleft()

    def read(self) -> Stats:
        sockets = open_sockets()
        with self._lock:
            self._forget_old()
            recent = list(self._samples)
        return Stats(
            people=frozenset(each.player_id for each in sockets if each.player_id),
            sockets=len(sockets),
            moves_total=self._moves_total,
            moves=sum(moves for _, moves, _ in recent),
            lateness=max((lateness for _, _, lateness in recent), default=0),
        )


meter = Meter()


def own_process() -> Process:
    stats = meter.read()
    return Process(
        name=f"{socket.gethostname()[:80]}:{os.getpid()}",
        people=sorted(stats.people),
        sockets=stats.sockets,
        moves=stats.moves,
        lateness=stats.lateness,
    )


async def save() -> None:
    await database.write(overview.record_process, process=own_process())
