"""Worker processes, which start on demand and stop when idle.

They are plain subprocesses. `multiprocessing` and the pools built on it keep a tracker process of
8 MB until the server ends.
"""

import asyncio
import os
import pickle
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import Any, TypeVar

from .tasks import logging_faults, spawn

T = TypeVar("T")

# Generous: on a busy machine a worker may get only the time that nothing else wants.
HUNG_SECONDS = 900
START_SECONDS = 5
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class WorkerDiedError(Exception):
    """The process ended before it answered."""


class Worker:
    """One worker process, which runs one call at a time."""

    def __init__(self, *, niceness: int, idle_seconds: float) -> None:
        self.niceness, self.idle_seconds = niceness, idle_seconds
        self.process: Popen[bytes] | None = None
        self._has_answered = False  # since the process started
        self._used_at = time.monotonic()
        self._turn = asyncio.Lock()
        self._pipes = ThreadPoolExecutor(1, "hearts-worker")  # Windows' loop cannot wait on a pipe.

    @property
    def is_busy(self) -> bool:
        return self._turn.locked()

    async def run(self, work: Callable[[], T], seconds: float = HUNG_SECONDS) -> T:
        """Run a picklable callable in the process. If it needs Django, use `with_django`.

        A process that fails or takes over `seconds` is ended, and the next call starts another.
        """
        async with self._turn:
            if self.process and self.process.poll() is not None:  # it died while idle
                await self.kill()
            self.process = self.process or _start(self.niceness)
            loop = asyncio.get_running_loop()
            try:
                async with asyncio.timeout(seconds) as timeout:
                    self.allow_for_start(timeout)
                    result: T = await loop.run_in_executor(self._pipes, _call, self.process, work)
            except BaseException:
                await self.kill()
                raise
            self._has_answered, self._used_at = True, time.monotonic()
            return result

    def allow_for_start(self, timeout: asyncio.Timeout) -> None:
        """Extend the time allowed for an answer, if the process has yet to start."""
        if not self._has_answered and (when := timeout.when()) and not timeout.expired():
            timeout.reschedule(when + START_SECONDS)

    def keep_ready(self, load: Callable[[], object]) -> None:
        """Put off the idle stop. If the process is not running, start it and call `load` there."""
        self._used_at = time.monotonic()
        if not self.process and not self._turn.locked():
            spawn(self._load(load))

    async def _load(self, load: Callable[[], object]) -> None:
        with logging_faults("Starting a worker"), suppress(WorkerDiedError):
            await self.run(load)

    async def stop_if_idle(self) -> None:
        if not self._turn.locked() and time.monotonic() - self._used_at > self.idle_seconds:
            await self.kill()

    async def kill(self) -> None:
        process, self.process, self._has_answered = self.process, None, False
        if process:
            process.kill()  # It has nothing to save.
            await asyncio.get_running_loop().run_in_executor(self._pipes, _close, process)


def _start(niceness: int) -> Popen[bytes]:
    command = [sys.executable, "-P", "-m", f"{__package__}.worker_main", str(niceness)]
    environment = os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return Popen(command, stdin=PIPE, stdout=PIPE, env=environment)  # noqa: S603


def _call(process: Popen[bytes], work: Callable[[], object]) -> Any:
    assert process.stdin
    assert process.stdout
    call = pickle.dumps(work)
    try:
        pickle.dump(call, process.stdin)
        process.stdin.flush()
        result, error = pickle.load(process.stdout)  # noqa: S301 (from our own process)
    except (OSError, EOFError, pickle.UnpicklingError):
        raise WorkerDiedError(f"exit status {process.poll()}") from None
    if error:
        raise error
    return result


def _close(process: Popen[bytes]) -> None:
    with suppress(OSError), process:  # Leaving this closes the pipes and waits.
        pass
