"""The scheduler, which performs due work: computers' moves, timeouts and new deals."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from games import rules
from games.live.runtime import bot_workers, database, ladder_workers
from games.live.runtime.spare_time import spare_time
from games.live.runtime.tasks import logging_faults, spawn
from games.models.ladder.deals import seed_of
from games.services.core.announce import Commit, committed
from games.services.core.deadlines import THINK_AHEAD, Deadline, Task, next_deadline
from games.services.core.reading import read_table
from games.services.core.table import Table
from games.services.duplicate.computer_answers import earlier_answer
from games.services.play import scheduling

from . import process_stats
from .uptime import Uptime

logger = logging.getLogger(__name__)

POLL = timedelta(seconds=1)  # finds due times that other processes have set
HEALTHY_SECONDS = 10
DRAIN_SECONDS = 3


class Scheduler:
    def __init__(self) -> None:
        self.polled_at = time.monotonic()
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        # Monotonic, so that setting the system clock cannot stop the loop.
        self._wakes_at = time.monotonic()
        self._uptime = Uptime()
        self._thinking: dict[tuple[str, str, int], asyncio.Task[rules.Cards | None]] = {}
        self._advancing: set[asyncio.Task[None]] = set()
        self._queued: set[tuple[str, str, Deadline]] = set()  # waiting for spare time
        self._polling = spawn(self._run())
        committed.connect(self._on_commit)

    async def stop(self) -> None:
        committed.disconnect(self._on_commit)
        self._polling.cancel()
        if self._advancing:
            await asyncio.wait(self._advancing, timeout=DRAIN_SECONDS)
        for task in (*self._advancing, *self._thinking.values()):
            task.cancel()
        with logging_faults("The scheduler"):
            await self._uptime.store_stop()

    def _on_commit(self, commit: Commit, **_: Any) -> None:
        self._wake_for(commit.after.game.due_at)

    def _wake_for(self, due_at: datetime | None) -> None:
        if due_at and due_at < timezone.now() + 2 * POLL:
            self._loop.call_soon_threadsafe(self._wake_by, due_at)

    def _wake_by(self, due_at: datetime) -> None:
        moment = time.monotonic() + _seconds_until(due_at)
        if moment < self._wakes_at:
            self._wakes_at = moment
            self._woken.set()

    async def _run(self) -> None:
        while True:
            self._wakes_at = time.monotonic() + POLL.total_seconds()
            with logging_faults("The scheduler"):
                await self._poll()
            while (seconds := self._wakes_at - time.monotonic()) > 0:
                self._woken.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await self._woken.wait()

    async def _poll(self) -> None:
        await self._uptime.check()
        claims = await database.write(scheduling.claim_due, horizon=POLL)
        self.polled_at = time.monotonic()
        for token in claims.tokens:
            task = spawn(self._advance_game(token))
            self._advancing.add(task)
            task.add_done_callback(self._advancing.discard)
        if claims.next_due:
            self._wake_by(claims.next_due)

    async def _advance_game(self, token: str) -> None:
        try:
            table = await database.read(read_table, token)
            deadline = next_deadline(table)
            if deadline is None or deadline.wakes_at > timezone.now():
                await database.write(scheduling.release, table=table)
                self._wake_for(deadline.wakes_at if deadline else None)
                return
            if table.bots and not table.people:
                await self._advance_in_spare_time(table, deadline)
                return
            cards = await _stored_answer(table, deadline) or await self._think_once(table, deadline)
            if cards is None:
                return  # the lease runs out, and the move is asked for again
            await asyncio.sleep(min(_seconds_until(deadline.at), THINK_AHEAD.total_seconds()))
            if self._uptime.clock_was_stepped():
                return  # it may only seem due, and the next poll corrects the game's times
            await database.write(
                scheduling.perform, token=token, turn=table.turn, deadline=deadline, cards=cards
            )
            if deadline.task is Task.AUTOMATIC_MOVE:
                return  # its plan may have been made long after the deadline's time
            due_at = max(deadline.at, table.game.updated_at)
            process_stats.meter.record_lateness((timezone.now() - due_at).total_seconds())
        except (OperationalError, InterfaceError) as error:
            logger.warning("Game %s waits for the database: %s", token, error)
        except Exception:
            logger.exception("Game %s could not be moved on", token)
            await database.write(scheduling.record_failure, token=token)

    async def _advance_in_spare_time(self, table: Table, deadline: Deadline) -> None:
        """Move on a game that has no people. It may queue for longer than its lease."""
        token = table.game.token
        if (step := (token, table.turn, deadline)) in self._queued:
            return
        self._queued.add(step)
        try:
            cards = await _stored_answer(table, deadline) or await _think(table, deadline)
            if cards is not None and not self._uptime.clock_was_stepped():
                async with spare_time.turn(_owner(table)):
                    await database.write(
                        _perform_and_go_on, token=token, table=table, deadline=deadline, cards=cards
                    )
        finally:
            self._queued.discard(step)

    async def _think_once(self, table: Table, deadline: Deadline) -> rules.Cards | None:
        """Choose the cards for a deadline's move, joining any search already running for it.

        A search can take longer than the scheduler's claim on the game, which is then claimed
        again.
        """
        if deadline.task is not Task.COMPUTER_MOVE:
            return await _think(table, deadline)
        move = (table.game.token, table.turn, deadline.seat)
        if move not in self._thinking:
            self._thinking[move] = asyncio.create_task(_think(table, deadline))
            self._thinking[move].add_done_callback(lambda _: self._thinking.pop(move))
        return await asyncio.shield(self._thinking[move])


@transaction.atomic
def _perform_and_go_on(*, token: str, table: Table, deadline: Deadline, cards: rules.Cards) -> None:
    scheduling.perform(token=token, turn=table.turn, deadline=deadline, cards=cards)
    scheduling.perform_quick_steps(token=token)


def _owner(table: Table) -> int | None:
    return next((seat.player.owner_id for seat in table.bots if seat.player), None)


def _needs_cards(table: Table, deadline: Deadline) -> bool:
    return deadline.task in scheduling.CHOOSERS and table.phase != rules.Phase.MOON


async def _stored_answer(table: Table, deadline: Deadline) -> rules.Cards | None:
    if scheduling.repeats_computer_moves(table.game) and _needs_cards(table, deadline):
        return await database.read(earlier_answer, table, deadline.seat)
    return None


async def _think(table: Table, deadline: Deadline) -> rules.Cards | None:
    if not _needs_cards(table, deadline):
        return ()
    game, view = table.game, table.view(deadline.seat)
    person = game.host_id or game.token
    level = scheduling.level_for(table, deadline)
    if game.policy.ladder:
        return await ladder_workers.choose(level, view, seed_of(game))
    if not table.people:
        return await bot_workers.pool.choose_in_spare_time(level, view, owner=_owner(table))
    # The result stands for this level, or is compared with another table's.
    if game.is_rated_solo or game.policy.contest or game.policy.duplicate:
        return await bot_workers.pool.choose_exactly(level, view, person=person)
    return await bot_workers.pool.choose(level, view, person=person, hurried=table.unwatched)


def _seconds_until(moment: datetime) -> float:
    return max((moment - timezone.now()).total_seconds(), 0)


_running: list[Scheduler] = []


def start() -> None:
    _running.append(Scheduler())


async def stop() -> None:
    while _running:
        await _running.pop().stop()


def is_healthy() -> bool:
    return any(time.monotonic() - each.polled_at < HEALTHY_SECONDS for each in _running)
