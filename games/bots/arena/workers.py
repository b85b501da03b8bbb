"""Sharing a match among processes. Results come back in order, whatever their number."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from .match import Match, Pair, play_pair
from .players import ArenaError, seated


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_match(match: Match, jobs: int = 1) -> Generator[Pair, None, None]:
    """Each deal's result. Closing the generator ends every process that it started."""
    jobs = min(jobs, match.count)
    return _play_share(match, 0, 1) if jobs == 1 else _play_in_workers(match, jobs)


def _play_share(match: Match, job: int, jobs: int) -> Generator[Pair, None, None]:
    first, second = match.players
    with seated(first, match.timeout) as one, seated(second, match.timeout) as other:
        for index in range(job, match.count, jobs):
            yield play_pair(match, (one, other), index)


def _play_in_workers(match: Match, jobs: int) -> Generator[Pair, None, None]:
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        for job in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(match, job, jobs, sender))
            worker.start()
            sender.close()
            workers.append(worker)
            pipes.append(receiver)
        for index in range(match.count):
            try:
                result = pipes[index % jobs].recv()
            except EOFError:
                raise ArenaError(f"{match.unit} {index + 1}: its worker process died") from None
            if isinstance(result, ArenaError):
                raise result
            yield result
        for worker in workers:
            worker.join()
    finally:
        for worker in workers:
            worker.terminate()
        for worker, pipe in zip(workers, pipes, strict=True):
            worker.join()
            pipe.close()


def _work(match: Match, job: int, jobs: int, results: Connection) -> None:
    # The parent answers Ctrl-C. Told to stop, a worker unwinds, which ends its engines too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(BrokenPipeError), closing(_play_share(match, job, jobs)) as pairs:
        try:
            for pair in pairs:
                results.send(pair)
        except ArenaError as error:
            results.send(error)
