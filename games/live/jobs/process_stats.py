"""This process's statistics, kept in memory and saved every few seconds."""

import logging
import os
import socket
import time
from collections import deque
from dataclasses import dataclass
from threading import Lock
from typing import Any, NamedTuple

from django.db import Error

from games.live.runtime import database
from games.live.sockets.base import open_sockets
from games.models import Process
from games.services.core.announce import Commit
from games.services.ops import overview

logger = logging.getLogger(__name__)

SECONDS = 3.0
WINDOW_SECONDS = 60


class Stats(NamedTuple):
    people: frozenset[int]
    sockets: int
    moves_total: int  # since the process started
    moves: int  # in the last minute
    lateness: float  # the scheduler's worst of the last minute, in seconds


@dataclass(slots=True)
class _Second:
    number: int
    moves: int = 0
    lateness: float = 0


class Meter:
    """Counts moves and the scheduler's delay over the last minute. It is thread-safe."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._seconds: deque[_Second] = deque(maxlen=WINDOW_SECONDS)
        self._moves_total = 0

    def count_moves(self, commit: Commit, **_: Any) -> None:
        before, after = commit.before, commit.after
        made = after.moves_made - (before.moves_made if before.round_id == after.round_id else 0)
        with self._lock:
            self._moves_total += made
            self._this_second().moves += made

    def record_lateness(self, seconds: float) -> None:
        with self._lock:
            second = self._this_second()
            second.lateness = max(second.lateness, seconds)

    def read(self) -> Stats:
        sockets = open_sockets()
        with self._lock:
            since = self._this_second().number - WINDOW_SECONDS
            recent = [second for second in self._seconds if second.number > since]
        return Stats(
            people=frozenset(each.player_id for each in sockets if each.player_id),
            sockets=len(sockets),
            moves_total=self._moves_total,
            moves=sum(second.moves for second in recent),
            lateness=max(second.lateness for second in recent),
        )

    def _this_second(self) -> _Second:
        number = int(time.monotonic())
        if not self._seconds or self._seconds[-1].number != number:
            self._seconds.append(_Second(number))
        return self._seconds[-1]


meter = Meter()


async def save() -> None:
    stats = meter.read()
    process = Process(
        name=f"{socket.gethostname()[:80]}:{os.getpid()}",
        people=sorted(stats.people),
        sockets=stats.sockets,
        moves=stats.moves,
        lateness=stats.lateness,
    )
    try:
        await database.write(overview.record_process, process=process)
    except Error as error:
        logger.warning("This process's statistics were not saved: %s", error)
