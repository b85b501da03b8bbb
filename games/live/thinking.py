"""Where computer players think: in worker processes, so that no socket or table waits for them."""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from games import bots, rules
from games.bots import worker

logger = logging.getLogger(__name__)

T = TypeVar("T")

NICENESS = 5
PLAIN_LEVEL = "medium"
RULE_BASED = ("easy", PLAIN_LEVEL)  # these answer in less time than it takes to ask a worker
MOVE_SECONDS = 3.0
HINT_SECONDS = 0.9
HUNG_SECONDS = 10.0
WORKERS = min(max((os.cpu_count() or 1) - 1, 1), 4)

ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_rng = Random()


class Worker:
    def __init__(self, niceness: int = NICENESS) -> None:
        self.niceness = niceness
        self.process: asyncio.subprocess.Process | None = None

    async def ask(self, level: str, view: rules.SeatView, effort: float) -> rules.Cards:
        return await self.call(partial(worker.choose, level, view, effort))

    async def call(self, work: Callable[[], T]) -> T:
        if self.process is None or self.process.returncode is not None:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", worker.__name__, str(self.niceness)),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                cwd=Path(worker.__file__).parents[2],
                env=os.environ | ONE_THREAD,
                # Ctrl+C is for the server. In a session of its own, Linux would ignore `nice`.
                process_group=0,
            )
        requests, replies = self.process.stdin, self.process.stdout
        assert requests is not None
        assert replies is not None
        requests.write(worker.framed(work))
        (length,) = worker.LENGTH.unpack(await replies.readexactly(worker.LENGTH.size))
        result: T = pickle.loads(await replies.readexactly(length))  # noqa: S301
        return result

    async def kill(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class Pool:
    def __init__(self, size: int) -> None:
        self.workers = [Worker() for _ in range(size)]
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        self._waiting = 0
        self._asking: set[asyncio.Task[rules.Cards | None]] = set()
        for each in self.workers:
            self._idle.put_nowait(each)

    @property
    def effort(self) -> float:
        """The longer the queue, the less Expert searches, down to Hard."""
        backlog = self._waiting / len(self.workers)
        return 0 if backlog >= 3 else float(0.5**backlog)

    async def choose(
        self, level: str, view: rules.SeatView, *, seconds: float, effort: float = 1
    ) -> rules.Cards:
        """A worker that is late, dead or hung costs one plainer move."""
        cards = None
        if level not in RULE_BASED and len(view.legal) != 1:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    cards = await self._ask_idle_worker(level, view, effort)
        return cards or bots.choose(level if level in RULE_BASED else PLAIN_LEVEL, view, _rng)

    async def choose_exactly(self, level: str, view: rules.SeatView) -> rules.Cards | None:
        """This level's own answer, or none if its worker is late or fails."""
        if len(view.legal) == 1:
            return view.legal
        with suppress(TimeoutError):
            async with asyncio.timeout(MOVE_SECONDS):
                return await self._ask_idle_worker(level, view, 1)
        return None

    async def _ask_idle_worker(
        self, level: str, view: rules.SeatView, effort: float
    ) -> rules.Cards | None:
        self._waiting += 1
        try:
            idle = await self._idle.get()
        finally:
            self._waiting -= 1
        # Shielded: a worker that is merely slow, or still starting, is left to finish.
        task = asyncio.create_task(self._ask(idle, level, view, effort * self.effort))
        self._asking.add(task)
        task.add_done_callback(self._asking.discard)
        return await asyncio.shield(task)

    async def _ask(
        self, chosen: Worker, level: str, view: rules.SeatView, effort: float
    ) -> rules.Cards | None:
        try:
            return await asyncio.wait_for(chosen.ask(level, view, effort), HUNG_SECONDS)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            logger.warning("A computer player's process failed (%r), and is replaced", error)
            await chosen.kill()
            return None
        finally:
            self._idle.put_nowait(chosen)

    async def stop(self) -> None:
        for task in self._asking:
            task.cancel()
        for each in self.workers:
            await each.kill()


pool = Pool(WORKERS)


async def choose(level: str, view: rules.SeatView, *, hurried: bool = False) -> rules.Cards:
    return await pool.choose(level, view, seconds=MOVE_SECONDS, effort=0 if hurried else 1)


async def advise(view: rules.SeatView) -> rules.Cards:
    return await pool.choose(bots.LEVELS[-1], view, seconds=HINT_SECONDS)
