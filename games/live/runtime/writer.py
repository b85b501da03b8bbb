"""SQLite's one writing thread. Work that queued while it waited for the disk shares a commit."""

import asyncio
import time
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from django.db import Error, connection, transaction

LARGEST_BATCH = 32
# A busy site commits no more often than this: a batch costs far less than its jobs one by one.
BUSY_SECONDS = 0.025


class Job(NamedTuple):
    work: Callable[[], Any]
    future: "asyncio.Future[Any]"


class Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._thread: Thread | None = None

    def submit(self, work: Callable[[], Any]) -> "asyncio.Future[Any]":
        """The future is settled only once the work is on disk."""
        if self._thread is None:
            self._thread = Thread(target=self._serve, name="hearts-write", daemon=True)
            self._thread.start()
        future = asyncio.get_running_loop().create_future()
        self._jobs.put(Job(work, future))
        return future

    def _serve(self) -> None:
        while True:
            batch = [self._jobs.get()]
            began = time.monotonic()
            while len(batch) < LARGEST_BATCH and not self._jobs.empty():
                batch.append(self._jobs.get())
            outcomes = (len(batch) > 1 and _together(batch)) or list(map(_alone, batch))
            if not (loop := batch[0].future.get_loop()).is_closed():
                loop.call_soon_threadsafe(_settle, batch, outcomes)
            if len(batch) > 1:
                time.sleep(max(began + BUSY_SECONDS - time.monotonic(), 0))


def _together(batch: list[Job]) -> list[Outcome] | None:
    """Each service's own transaction becomes a savepoint. None if the database refused any."""
    try:
        with transaction.atomic():
            return [_attempt(job) for job in batch]
    except Error:
        connection.close()
        return None


def _alone(job: Job) -> Outcome:
    try:
        return _attempt(job)
    except Error as error:
        connection.close()
        return Outcome(error=error)


def _attempt(job: Job) -> Outcome:
    try:
        return Outcome(job.work())
    except Error:
        raise
    except Exception as error:  # noqa: BLE001 (it is raised to whoever asked for the work)
        return Outcome(error=error)


def _settle(batch: list[Job], outcomes: list[Outcome]) -> None:
    for (_, future), outcome in zip(batch, outcomes, strict=True):
        if future.cancelled():
            continue
        if outcome.error:
            future.set_exception(outcome.error)
        else:
            future.set_result(outcome.value)
