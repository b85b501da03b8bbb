"""Startup and shutdown of the server's listeners, background tasks and worker processes."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from django.conf import settings
from django.core.signals import request_started
from django.db import connection

from games.services.core.announce import committed

from .jobs import (
    absences,
    club_nights,
    deliveries,
    duplicate_daily,
    housekeeping,
    idle,
    ladder,
    milestones,
    presence,
    process_stats,
    reviews,
    scheduler,
    uploads,
    uptime,
)
from .push.hub import hub
from .push.viewers import viewers
from .push.waiting_bots import SWEEP_SECONDS, waiting_bots
from .runtime import bot_workers, database
from .runtime.activity import activity
from .runtime.spare_time import spare_time
from .runtime.tasks import every, spawn
from .sockets import admission, counts, heartbeat, notices
from .sockets.base import Closed, open_sockets

_POLLED_JOBS = (
    (presence.SAVE_SECONDS, presence.recorder.save),
    (presence.SWEEP_SECONDS, presence.recorder.sweep),
    (SWEEP_SECONDS, waiting_bots.sweep),
    (reviews.SECONDS, reviews.process_queue),
    (reviews.SECONDS, reviews.sum_earlier_reviews),
    (milestones.SECONDS, milestones.work_out_past_games),
    (uploads.SECONDS, uploads.process_queue),
    (idle.SECONDS, idle.shrinker.shrink),
    (duplicate_daily.SECONDS, duplicate_daily.score_expert),
    (club_nights.SECONDS, club_nights.remind),
    (ladder.SECONDS, ladder.start_games),
    (ladder.SECONDS, ladder.score_games),
)
_tasks: list[asyncio.Task[None]] = []


def prepare() -> bool:
    """Give players back the time lost in an outage, and return whether there was one.

    Call it before accepting connections, since it changes games. With SQLite there is only one
    server, so every start follows an outage.
    """
    return uptime.recover()


def start(*, after_outage: bool = False) -> None:
    """Start the listeners and background tasks.

    Call it on the server's event loop. Listeners start first, to miss no commit.
    """
    hub.start()
    notices.listen()
    viewers.listen()
    committed.connect(process_stats.meter.count_moves)
    committed.connect(activity.note)
    committed.connect(spare_time.note_commit)
    committed.connect(waiting_bots.on_commit)
    waiting_bots.start()
    request_started.connect(activity.note_request)
    scheduler.start()
    _tasks.extend(spawn(activity.poll(seconds, work)) for seconds, work in _POLLED_JOBS)
    _tasks.append(spawn(every(heartbeat.SECONDS, heartbeat.beat)))
    _tasks.append(spawn(housekeeping.run()))
    _tasks.append(spawn(deliveries.run()))
    if connection.vendor != "sqlite":
        _tasks.append(spawn(every(process_stats.SECONDS, process_stats.save)))
    if after_outage:
        _tasks.append(spawn(absences.mark_offline()))
    if settings.REDIS_URL:
        admission.shared_counts.start()
        _tasks.append(spawn(every(counts.BEAT_SECONDS, admission.shared_counts.beat)))


def run_until_stop(work: Coroutine[Any, Any, None]) -> None:
    """Run a background task that `stop` cancels."""
    _tasks.append(spawn(work))


async def stop() -> None:
    """Stop the jobs, finish saving and pushing moves, then close sockets and workers."""
    waiting_bots.stop()
    while _tasks:
        _tasks.pop().cancel()
    await scheduler.stop()
    await admission.shared_counts.stop()
    await database.write(int)  # a no-op, to wait for the writes that are queued
    await hub.flush()
    hub.stop()
    for socket in open_sockets():
        await socket.end(Closed.TRY_AGAIN)
    await bot_workers.pool.stop()
    for worker in idle.workers():
        await worker.kill()
