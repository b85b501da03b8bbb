"""Bots' work runs one job at a time, in turn by owner, and rests while people play."""

import asyncio
from types import SimpleNamespace

from games.live.runtime import spare_time


def run_jobs(owners, *, people, monkeypatch):
    events, sleep = [], asyncio.sleep

    async def rest(seconds):
        events.append("rest")

    async def job(queue, owner):
        async with queue.turn(owner):
            events.append(owner)
            await sleep(0)
            events.append(owner)

    async def run():
        queue = spare_time.SpareTime()
        queue.note_commit(SimpleNamespace(after=SimpleNamespace(people=people)))
        await asyncio.gather(*(job(queue, owner) for owner in owners))

    monkeypatch.setattr(asyncio, "sleep", rest)
    monkeypatch.setattr(spare_time, "LONGEST_JOB", 60)
    asyncio.run(run())
    return events


def test_an_owner_with_many_jobs_does_not_hold_up_another(monkeypatch):
    assert "".join(run_jobs("aaaab", people=[], monkeypatch=monkeypatch)) == "aaaabbaaaa"


def test_a_job_is_followed_by_a_rest_while_people_play(monkeypatch):
    assert run_jobs("ab", people=["Ann"], monkeypatch=monkeypatch)[:5] == [*"aa", "rest", *"bb"]
