"""The pool of worker processes in which computer players choose their moves."""

import asyncio
import logging
import os
import sys
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from random import Random

from games import bots, rules
from games.bots import FAST_LEVELS, PLAIN_LEVEL, worker
from games.live.runtime.fair_semaphore import FairSemaphore

from .workers import Worker, WorkerDiedError

logger = logging.getLogger(__name__)

NICENESS = 5
MOVE_SECONDS = 3.0
EXACT_SECONDS = 60.0
HUNG_SECONDS = 10.0
IDLE_SECONDS = 300
YIELD_SECONDS = 0.05
_BOT_ACCOUNTS = object()  # their one place in the queue of people
# A container may be allowed fewer cores than its machine has.
_CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
WORKERS = min(max(_CORES - 1, 1), 4)

_rng = Random()


class BotWorker(Worker):
    def __init__(self) -> None:
        super().__init__(niceness=NICENESS, idle_seconds=IDLE_SECONDS)

    async def ask(self, level: str, view: rules.SeatView, effort: float) -> rules.Cards:
        return await self.run(partial(worker.choose, level, view, effort), HUNG_SECONDS)


class Pool:
    """The worker processes that choose computers' moves, shared fairly between people.

    The methods' `person` identifies the host of the game that needs a move. Hosts are served in
    turn.
    """

    def __init__(self, size: int) -> None:
        self.workers = [BotWorker() for _ in range(size)]
        self._idle = list(self.workers)  # a stack, so that a quiet site starts only one process
        self._turns = FairSemaphore(size)
        self._spare_turns = FairSemaphore()
        self._asking: set[asyncio.Task[rules.Cards | None]] = set()

    def keep_ready(self) -> None:
        """Have a worker running for the next move."""
        if len(self._idle) == len(self.workers):
            self._idle[-1].keep_ready(worker.load_computers)

    def _effort_for(self, person: Hashable) -> float:
        """Return the fraction (0 to 1) of its full search that Expert may use for `person`'s game.

        It falls as more requests wait. All of this person's count, but only one of each other
        person's, and one other person is ignored, so nobody's many games can weaken everyone
        else's.
        """
        others = max(self._turns.others_waiting(person) - 1, 0)
        backlog = (self._turns.waiting_for(person) + others) / len(self.workers)
        return 0 if backlog >= 3 else float(0.5**backlog)

    async def choose(
        self,
        level: str,
        view: rules.SeatView,
        *,
        seconds: float | None = None,
        person: Hashable = None,
        hurried: bool = False,
    ) -> rules.Cards:
        """Choose a computer's move. If the worker process is too slow or fails, Medium chooses."""
        cards = None
        if level not in FAST_LEVELS and len(view.legal) != 1:
            effort = 0 if hurried else None
            cards = await self._queue_and_ask(level, view, person, effort, seconds or MOVE_SECONDS)
        return cards or bots.choose(level if level in FAST_LEVELS else PLAIN_LEVEL, view, _rng)

    async def choose_exactly(
        self, level: str, view: rules.SeatView, *, person: Hashable = None
    ) -> rules.Cards | None:
        """Choose a move with the level's full search. None if the worker fails or times out."""
        if len(view.legal) == 1:
            return view.legal
        if level in FAST_LEVELS:
            return bots.choose(level, view, _rng)
        return await self._queue_and_ask(level, view, person, 1, EXACT_SECONDS)

    async def choose_in_spare_time(
        self, level: str, view: rules.SeatView, *, owner: Hashable
    ) -> rules.Cards | None:
        """Like `choose_exactly`, for a table with no people, while no person's table is waiting.

        Such searches run one at a time, in turn by the bot's `owner`.
        """
        if level in FAST_LEVELS or len(view.legal) == 1:
            return await self.choose_exactly(level, view)
        await self._spare_turns.acquire(owner)
        try:
            while self._turns.others_waiting(_BOT_ACCOUNTS):  # noqa: ASYNC110
                await asyncio.sleep(YIELD_SECONDS)
            return await self.choose_exactly(level, view, person=_BOT_ACCOUNTS)
        finally:
            self._spare_turns.release()

    async def _queue_and_ask(
        self, level: str, view: rules.SeatView, person: Hashable, effort: float | None, limit: float
    ) -> rules.Cards | None:
        """Wait for a free worker and have it choose a move.

        Return None after `limit` seconds. With no `effort`, the length of the queue sets it.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(limit) as timeout:
                await self._turns.acquire(person)
                effort = self._effort_for(person) if effort is None else effort
                chosen = self._idle.pop()
                chosen.allow_for_start(timeout)
                # Shielded: a worker that is merely slow, or still starting, is left to finish.
                task = asyncio.create_task(self._ask(chosen, level, view, effort))
                self._asking.add(task)
                task.add_done_callback(self._asking.discard)
                return await asyncio.shield(task)
        return None

    async def _ask(
        self, chosen: BotWorker, level: str, view: rules.SeatView, effort: float
    ) -> rules.Cards | None:
        try:
            return await chosen.ask(level, view, effort)
        except (OSError, WorkerDiedError) as error:
            logger.warning("A computer player's process failed (%r), and is replaced", error)
        except Exception:
            logger.exception("A computer player could not choose")
        finally:
            self._idle.append(chosen)
            self._turns.release()
        return None

    async def stop(self) -> None:
        for task in self._asking:
            task.cancel()
        for each in self.workers:
            await each.kill()


pool = Pool(WORKERS)
