"""The one thread that writes to SQLite. Jobs that queue during a commit are committed together."""

import asyncio
import time
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from django.db import Error, connection, transaction

from .move_priority import pausing_pages

LARGEST_BATCH = 32
# A busy site commits no more often than this: a batch costs far less than its jobs one by one.
BUSY_SECONDS = 0.025


class Job(NamedTuple):
    work: Callable[[], Any]
    future: "asyncio.Future[Any]"


class JobResult(NamedTuple):
    value: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._thread: Thread | None = None

    def submit(self, work: Callable[[], Any]) -> "asyncio.Future[Any]":
        """Queue a job for the writing thread. Return a future that resolves after the commit."""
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
            with pausing_pages():
                results = (len(batch) > 1 and _run_together(batch)) or list(map(_run_alone, batch))
            if not (loop := batch[0].future.get_loop()).is_closed():
                loop.call_soon_threadsafe(_resolve, batch, results)
            if len(batch) > 1:
                time.sleep(max(began + BUSY_SECONDS - time.monotonic(), 0))


def _run_together(batch: list[Job]) -> list[JobResult] | None:
    """Run the jobs in one transaction. None if a database error rolled it back."""
    try:
        with transaction.atomic():
            return [_attempt(job) for job in batch]
    except Error:
        connection.close()
        return None


def _run_alone(job: Job) -> JobResult:
    try:
        return _attempt(job)
    except Error as error:
        connection.close()
        return JobResult(error=error)


def _attempt(job: Job) -> JobResult:
    try:
        return JobResult(job.work())
    except Error:
        raise
    except Exception as error:  # noqa: BLE001 (it is raised to whoever asked for the work)
        return JobResult(error=error)


def _resolve(batch: list[Job], results: list[JobResult]) -> None:
    for (_, future), result in zip(batch, results, strict=True):
        if future.cancelled():
            continue
        if result.error:
            future.set_exception(result.error)
        else:
            future.set_result(result.value)
