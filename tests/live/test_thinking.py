"""The processes in which the stronger computers think."""

import asyncio
import os
import signal
import subprocess
import sys
from functools import partial
from random import Random

import psutil
import pytest

from games import bots
from games.live.jobs import idle
from games.live.runtime import bot_workers
from games.rules import Round, Rules, Scoreboard, SeatView, deal
from tests.support.server import ROOT

PATIENT = 60
SERVER_WITH_A_BUSY_WORKER = """
import asyncio, functools
from games.live.runtime.bot_workers import BotWorker
work = "import time; print('busy', flush=True); time.sleep(90)"
asyncio.run(BotWorker().run(functools.partial(exec, work), 90))
"""


def views():
    for seed in range(1000):
        yield SeatView.of(Round.start(Rules(), 1, deal(Random(seed))), Scoreboard(Rules()), 0)


@pytest.fixture(scope="module")
def position():
    """A view in which Hard's answer is one that Medium never gives, and that answer."""
    for view in views():
        hard = bots.choose("hard", view, Random(0))
        if all(set(bots.choose("medium", view, Random(n))) != set(hard) for n in range(20)):
            return view, hard
    raise AssertionError


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_worker_that_dies_or_hangs_costs_one_plainer_move(position, fault, monkeypatch):
    view, hard = position

    async def scenario():
        pool = bot_workers.Pool(1)
        try:
            assert await pool.choose("hard", view, seconds=PATIENT) == hard
            os.kill(await pool.workers[0].run(os.getpid, PATIENT), fault)
            with monkeypatch.context() as patch:
                patch.setattr(bot_workers, "HUNG_SECONDS", 0.3)
                plainer = await pool.choose("hard", view, seconds=0.1)
            assert len(set(plainer) & set(view.hand)) == 3
            assert plainer != hard
            assert await pool.choose("hard", view, seconds=PATIENT) == hard
        finally:
            await pool.stop()

    monkeypatch.setattr(bot_workers, "HUNG_SECONDS", PATIENT)
    asyncio.run(scenario())


@pytest.mark.usefixtures("real_priorities")
def test_a_worker_is_nice_has_one_thread_for_numpy_and_needs_no_asyncio_subprocess(monkeypatch):
    async def scenario():
        monkeypatch.setattr(asyncio.get_running_loop(), "subprocess_exec", None)  # as on Windows
        worker = bot_workers.BotWorker()
        try:
            return await worker.run(partial(eval, probe), PATIENT)
        finally:
            await worker.kill()

    probe = (
        "(os := __import__('os')).nice(0), os.environ['OPENBLAS_NUM_THREADS'],"
        "'numpy' in __import__('sys').modules"
    )
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    assert asyncio.run(scenario()) == (min(os.nice(0) + bot_workers.NICENESS, 19), "1", False)


def test_a_busy_worker_ends_quietly_when_its_server_is_killed():
    command = [sys.executable, "-c", SERVER_WITH_A_BUSY_WORKER]
    server = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert server.stderr.readline() == b"busy\n"
    server.kill()
    # The pipes close only once every process that inherited them has ended.
    assert b"Traceback" not in server.communicate(timeout=PATIENT)[1]


def test_an_idle_worker_exits_and_its_next_start_costs_no_move_its_strength(position, monkeypatch):
    view, hard = position

    async def scenario():
        (computer,) = bot_workers.pool.workers
        pid = await computer.run(os.getpid)
        await idle.Shrinker().shrink()
        assert psutil.pid_exists(pid)
        computer.idle_seconds = -1
        await idle.Shrinker().shrink()
        assert not psutil.pid_exists(pid)
        try:
            return await bot_workers.pool.choose("hard", view, seconds=0.001)
        finally:
            await computer.kill()

    monkeypatch.setattr(bot_workers, "pool", bot_workers.Pool(1))
    monkeypatch.setattr(bot_workers, "HUNG_SECONDS", PATIENT)
    monkeypatch.setattr("games.live.runtime.workers.START_SECONDS", PATIENT)
    assert asyncio.run(scenario()) == hard


def test_expert_searches_less_the_longer_the_queue(position, monkeypatch):
    efforts, ask = [], bot_workers.BotWorker.ask

    async def noting(worker, level, view, effort):
        efforts.append(effort)
        return await ask(worker, level, view, 0)  # only the effort asked for matters here

    async def scenario():
        pool = bot_workers.Pool(1)
        await asyncio.gather(
            *(pool.choose("expert", position[0], seconds=PATIENT) for _ in range(6))
        )
        await pool.stop()

    monkeypatch.setattr(bot_workers.BotWorker, "ask", noting)
    asyncio.run(scenario())
    assert efforts == [1, 0, 0, 0.25, 0.5, 1]
