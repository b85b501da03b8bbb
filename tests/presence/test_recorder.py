"""The job that saves a process's open pages."""

import asyncio
from dataclasses import dataclass

import pytest

from games.live.jobs import presence as job
from games.live.push.presence import OpenPages
from games.live.runtime.identity import PROCESS
from games.services.core.presence import records
from tests.support.people import person

pytestmark = pytest.mark.django_db(transaction=True)


@dataclass(frozen=True)
class Page:
    player_id: int
    topics: tuple = ()
    is_visible: bool = True


@pytest.fixture
def pages(monkeypatch):
    monkeypatch.setattr(job, "open_pages", OpenPages())
    return job.open_pages


def test_an_arrival_leaves_other_players_rows_as_they_are(pages):
    recorder, rows = job.Recorder(), []
    for name in ("Ann", "Bo"):
        pages.add(Page(person(name).pk))
        asyncio.run(recorder.save())
        rows.append(set(records.rows_of(PROCESS).values_list("pk", flat=True)))
    assert rows[0] < rows[1]


def test_rows_that_another_process_released_are_saved_again(pages):
    recorder, ann = job.Recorder(), person("Ann")
    pages.add(Page(ann.pk))
    asyncio.run(recorder.save())
    records.release([PROCESS])
    asyncio.run(recorder.sweep())
    asyncio.run(recorder.save())
    assert records.recorded(PROCESS) == {(ann.pk, ""): False}
