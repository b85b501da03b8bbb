"""The processes in which the stronger computers think."""

import asyncio
import signal
from random import Random

import pytest

from games import bots
from games.live import thinking
from games.rules import Round, Rules, Scoreboard, SeatView, deal

PATIENT = 60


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
        pool = thinking.Pool(1)
        try:
            assert await pool.choose("hard", view, seconds=PATIENT) == hard
            pool.workers[0].process.send_signal(fault)
            with monkeypatch.context() as patch:
                patch.setattr(thinking, "HUNG_SECONDS", 0.3)
                plainer = await pool.choose("hard", view, seconds=0.1)
            assert len(set(plainer) & set(view.hand)) == 3
            assert plainer != hard
            assert await pool.choose("hard", view, seconds=PATIENT) == hard
        finally:
            await pool.stop()

    monkeypatch.setattr(thinking, "HUNG_SECONDS", PATIENT)
    asyncio.run(scenario())


def test_expert_searches_less_the_longer_the_queue(position, monkeypatch):
    efforts, ask = [], thinking.Worker.ask

    async def noting(worker, level, view, effort):
        efforts.append(effort)
        return await ask(worker, level, view, effort)

    async def scenario():
        pool = thinking.Pool(1)
        await asyncio.gather(
            *(pool.choose("expert", position[0], seconds=PATIENT) for _ in range(6))
        )
        await pool.stop()

    monkeypatch.setattr(thinking.Worker, "ask", noting)
    asyncio.run(scenario())
    assert efforts == [1, 0, 0, 0.25, 0.5, 1]
