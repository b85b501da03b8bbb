"""An idle site writes nothing and polls seldom, and still charges nobody for an outage."""

import asyncio
from datetime import timedelta

import psutil
import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from games.live.jobs import uptime
from games.live.runtime import activity, database
from games.models import Game, NamedLock
from games.services.ops import outages
from tests.cluster.steps import eventually
from tests.live.test_system_clock import time_left
from tests.support.client import GAME_FORM, PATIENCE, Visitor
from tests.support.people import person
from tests.support.tables import play_until, room, solo_game, turn_of
from tests.turns.games import by_turns

SECOND, MINUTE, DAY = timedelta(seconds=1), timedelta(minutes=1), timedelta(days=1)


class Site:
    """A server's outage checks, under clocks that the test moves."""

    def __init__(self, monkeypatch):
        self.now, self.seconds = timezone.now(), 0.0
        monkeypatch.setattr(timezone, "now", lambda: self.now)
        monkeypatch.setattr(uptime, "time", self)
        monkeypatch.setattr(database, "status", database.Status())
        self.start()

    def monotonic(self):
        return self.seconds

    def start(self):
        uptime.recover()
        self.uptime = uptime.Uptime()

    def wait(self, length):
        self.now += length
        self.seconds += length.total_seconds()

    def run(self, length):
        """Gives the number of times that it stored the time."""

        async def check():
            stored = set()
            for _ in range(length // (4 * SECOND)):
                self.wait(4 * SECOND)
                await self.uptime.check()
                stored.add(await database.read(stored_time))
            return stored

        before = stored_time()
        return len(asyncio.run(check()) - {before})


def stored_time():
    file = uptime.time_file()
    return NamedLock.objects.get(name="scheduler").touched_at, file.exists() and file.read_text()


@pytest.fixture
def site(transactional_db, monkeypatch, settings, tmp_path):
    settings.HEARTS_DATA_DIR = tmp_path
    assert connection.vendor == "sqlite"
    return Site(monkeypatch)


def turn_left(token):
    return Game.objects.get(token=token).move_due_at - timezone.now()


def test_the_time_is_stored_only_for_games_by_turns_and_once_a_minute(site, ann, bob):
    solo_game(ann), room(ann, start=False), room(ann, bob, card_seconds=600, pass_seconds=600)
    assert site.run(3 * MINUTE) == 0
    by_turns(ann, bob)
    assert site.run(3 * MINUTE) == 3


@pytest.mark.parametrize("down", [10 * SECOND, 3 * DAY], ids=str)
@pytest.mark.parametrize("played", [8 * SECOND, 150 * SECOND], ids=str)
def test_a_crash_charges_no_clock(site, ann, bob, played, down):
    site.now += 9 * DAY  # for which nothing was stored
    site.uptime = uptime.Uptime()
    site.run(8 * SECOND)
    slow, live = by_turns(ann, bob), room(ann, bob, card_seconds=600, pass_seconds=600)
    play_until(live, turn_of(0))
    site.run(played)
    before = turn_left(slow), time_left(live)
    site.wait(down)
    site.start()
    assert before[0] <= turn_left(slow) <= before[0] + MINUTE
    assert before[1] <= time_left(live) <= 600 * SECOND + MINUTE


def test_a_damaged_record_of_the_time_charges_no_clock(site, ann, bob):
    token = by_turns(ann, bob)
    site.run(2 * MINUTE)
    before = turn_left(token)
    uptime.time_file().write_bytes(b"\0\xff")
    site.wait(DAY)
    site.start()
    assert before <= turn_left(token) <= DAY


def test_a_clean_stop_gives_back_exactly_the_time_lost(site, ann, bob):
    token = by_turns(ann, bob)
    site.run(40 * SECOND)
    asyncio.run(site.uptime.store_stop())
    before = turn_left(token)
    site.wait(DAY)
    site.start()
    assert turn_left(token) == before


def test_a_stall_is_given_back_and_time_spent_running_is_not(site, ann, bob):
    token = by_turns(ann, bob)
    full = turn_left(token)
    site.run(2 * MINUTE)
    assert turn_left(token) == full - 2 * MINUTE
    site.wait(20 * SECOND)
    site.run(4 * SECOND)
    assert turn_left(token) == full - 2 * MINUTE


def test_time_in_which_no_move_could_be_saved_is_given_back(site, monkeypatch):
    def disk_full(**_):
        raise OperationalError

    token = room(person(), person(), card_seconds=20, pass_seconds=20)
    play_until(token, turn_of(0))
    with monkeypatch.context() as patch:
        patch.setattr(outages, "heartbeat", disk_full)
        with pytest.raises(OperationalError):
            asyncio.run(database.write(disk_full))
        for _ in range(3):
            with pytest.raises(OperationalError):
                site.run(4 * SECOND)
    site.run(4 * SECOND)
    assert time_left(token) >= 20 * SECOND


def test_an_idle_site_polls_seldom_until_it_is_used(monkeypatch):
    async def scenario():
        site = activity.Activity()
        await site.sleep(0)
        monkeypatch.setattr(activity, "IDLE_AFTER_SECONDS", -1)
        sleeping = asyncio.create_task(site.sleep(0))
        await asyncio.sleep(0.01)
        await site.note_request(scope={"path": "/healthz"})
        await asyncio.sleep(0.01)
        assert not sleeping.done()
        await site.note_request(scope={"path": "/"})
        await asyncio.wait_for(sleeping, PATIENCE)

    monkeypatch.setattr(activity, "IDLE_POLL_SECONDS", 10 * PATIENCE)
    asyncio.run(scenario())


@pytest.mark.slow
def test_a_restarted_site_has_the_computer_ready_for_an_open_table_and_stays_small(start_server):
    server = start_server()
    ann = Visitor(server)
    token = ann.press("/play/new/", **GAME_FORM | {"level": "hard"})
    with ann.at(token) as line:
        line.reach(toAct=[line.state["seat"]])
    server.stop()
    process = psutil.Process(server.start().process.pid)
    assert process.children() == []
    with ann.at(token) as line:
        eventually(process.children)
        line.play_until(lambda state: state["phase"] == "score")
    ann.get(f"/games/{token}/review/")
    assert ann.status == 200
    assert len(process.children()) == 1
    loaded = " ".join(each.path for each in process.memory_maps())
    assert "numpy" not in loaded
    assert "cryptography" not in loaded
