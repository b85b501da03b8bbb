"""The queue with a real process behind it."""

import asyncio
import os
from functools import partial

import pytest

from games.bots.review import judging
from games.live.jobs.reviews import process_queue
from games.live.runtime import background
from games.live.runtime.workers import Worker
from games.models import Chooser, Review
from games.rules import Passing, Rules
from games.services.archive import review_queue

from .games import play, started


@pytest.fixture
def run(monkeypatch):
    def run(work):
        async def alone():
            niceness = background.process.niceness
            monkeypatch.setattr(background, "process", Worker(niceness=niceness, idle_seconds=60))
            try:
                return await work()
            finally:
                await background.process.kill()

        return asyncio.run(alone())

    return run


@pytest.fixture
def job(transactional_db):
    one_round = Rules(max_rounds=1, passing=Passing.NONE)
    game = play(started(game_rules=one_round), chooser=lambda draft: Chooser.CLOCK)
    review_queue.request_review(game=game, seat=0)
    return Review.objects.get()


def test_a_job_that_a_stopped_server_held_is_finished_by_the_next(job, run, monkeypatch):
    async def stop_midway():
        working = asyncio.create_task(process_queue())
        while not background.process.process:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        working.cancel()
        await asyncio.wait([working])

    run(stop_midway)
    assert review_queue.next_job() is None
    Review.objects.update(due_at=job.due_at)  # the lease runs out
    run(process_queue)
    job.refresh_from_db()
    assert (job.version, job.due_at, job.failures) == (judging.version(), None, 0)
    assert job.findings["decisions"] == []
    assert job.findings["dealt"] != job.findings["made"]


def test_a_job_that_ends_its_worker_is_given_up(job, run, monkeypatch):
    monkeypatch.setattr(review_queue, "review_function", lambda job: partial(os._exit, 1))
    run(process_queue)
    job.refresh_from_db()
    assert (job.findings, job.due_at, job.failures) == (
        None,
        None,
        review_queue.FAILURES_UNTIL_DROPPED,
    )


def test_the_process_has_the_lowest_priority_and_is_let_go_when_idle(run, real_priorities):
    async def ask_then_idle():
        niceness = await background.process.run(partial(os.getpriority, os.PRIO_PROCESS, 0))
        await background.process.stop_if_idle()
        kept = background.process.process is not None
        background.process.idle_seconds = -1
        await background.process.stop_if_idle()
        return niceness, kept, background.process.process

    assert run(ask_then_idle) == (19, True, None)
