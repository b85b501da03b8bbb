"""Starts and stops all that a server does besides answering requests, in this order."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from django.conf import settings
from django.db import connection

from games.services.core.announce import committed
from games.services.ops import outages

from .jobs import absences, daily, figures, housekeeping, presence, reviews, scheduler, uploads
from .push.hub import hub
from .push.viewers import viewers
from .runtime import advice_worker, background, bot_workers, database
from .runtime.tasks import every, spawn
from .sockets import admission, counts, heartbeat, notices
from .sockets.base import Closed, open_sockets

_PERIODIC = (
    (heartbeat.SECONDS, heartbeat.beat),
    (presence.SAVE_SECONDS, presence.recorder.save),
    (presence.SWEEP_SECONDS, presence.recorder.sweep),
    (figures.SECONDS, figures.write_down),
    (reviews.SECONDS, reviews.work_through_queue),
    (reviews.SECONDS, reviews.sum_earlier_reviews),
    (uploads.SECONDS, uploads.work_through_queue),
    (background.IDLE_SECONDS, advice_worker.rest),
    (daily.SECONDS, daily.score_expert),
    (housekeeping.SECONDS, housekeeping.sweep),
)
_tasks: list[asyncio.Task[None]] = []


def prepare() -> bool:
    """Before listening, so that no socket reads a table that is about to change.

    True if the site was down, which the only process on SQLite knows however briefly it was.
    """
    return outages.heartbeat(restarted=connection.vendor == "sqlite")


def start(*, after_outage: bool = False) -> None:
    """Call it on the server's event loop. Listeners come first, so that no commit goes unheard."""
    hub.start()
    notices.listen()
    viewers.listen()
    committed.connect(figures.meter.count_moves)
    scheduler.start()
    _tasks.extend(spawn(every(seconds, work)) for seconds, work in _PERIODIC)
    if after_outage:
        _tasks.append(spawn(absences.call()))
    if settings.REDIS_URL:
        admission.shared_counts.start()
        _tasks.append(spawn(every(counts.BEAT_SECONDS, admission.shared_counts.beat)))


def run_until_stop(work: Coroutine[Any, Any, None]) -> None:
    """Run a background task that `stop` cancels."""
    _tasks.append(spawn(work))


async def stop() -> None:
    """Make no new work, save and tell of what is under way, and only then let sockets go."""
    while _tasks:
        _tasks.pop().cancel()
    await scheduler.stop()
    await admission.shared_counts.stop()
    await database.write(int)  # takes its turn behind the moves that are being saved
    await hub.flush()
    hub.stop()
    for socket in open_sockets():
        await socket.end(Closed.TRY_AGAIN)
    await bot_workers.pool.stop()
    await background.process.worker.kill()
    await uploads.process.worker.kill()
    await advice_worker.adviser.process.worker.kill()
