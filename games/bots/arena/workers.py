"""The arena's process pool. Results come back in the order of the deals."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Generator
from contextlib import ExitStack
from functools import cache
from itertools import islice

import pebble

from .match import Match, Pair, play_pair
from .players import ArenaError, Player, open_player

QUEUED_PER_JOB = 8

_open_players = ExitStack()
"""In a worker process: the players, which stay open from one deal to the next."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_match(match: Match, jobs: int = 1) -> Generator[Pair, None, None]:
    """Yield each deal's result. Closing the generator ends every process that it started."""
    if (jobs := min(jobs, match.count)) > 1:
        yield from _play_in_pool(match, jobs)
        return
    with ExitStack() as stack:
        players = _open(match, stack)
        yield from (play_pair(match, players, index) for index in range(match.count))


def _play_in_pool(match: Match, jobs: int) -> Generator[Pair, None, None]:
    pool = pebble.ProcessPool(jobs, context=multiprocessing.get_context("spawn"))
    tasks = (pool.schedule(_play_in_worker, [match, index]) for index in range(match.count))
    try:
        queued = deque(islice(tasks, QUEUED_PER_JOB * jobs))
        for number in range(1, match.count + 1):
            try:
                yield queued.popleft().result()
            except pebble.ProcessExpired:
                raise ArenaError(f"{match.unit} {number}: its worker process died") from None
            queued.extend(islice(tasks, 1))
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


def _open(match: Match, stack: ExitStack) -> list[Player]:
    return [stack.enter_context(open_player(name, match.timeout)) for name in match.players]


def _play_in_worker(match: Match, index: int) -> Pair:
    return play_pair(match, _worker_players(match), index)


@cache
def _worker_players(match: Match) -> list[Player]:
    signal.signal(signal.SIGTERM, _close_players_and_exit)  # Pebble's handler would leave engines
    return _open(match, _open_players)


def _close_players_and_exit(*_: object) -> None:
    try:
        _open_players.close()
    finally:
        os._exit(0)
