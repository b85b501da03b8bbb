"""Restarts, and steps of the system clock, neither stop a table nor change anyone's time."""

import asyncio
from datetime import timedelta

import pytest
from django.utils import timezone

from games.live.jobs import scheduler
from games.live.runtime import database
from games.models import Game, Move, NamedLock
from games.rules import Rules
from games.services.core.deadlines import RATED_LIFE, ROOM_LIFE, next_deadline
from games.services.core.reading import read_table
from games.services.modes import solo
from games.services.ops import outages
from tests.support.people import person
from tests.support.tables import play_until, room, solo_game, turn_of

pytestmark = pytest.mark.django_db(transaction=True)

HALF_AN_HOUR = timedelta(minutes=30)


@pytest.fixture
def set_clock(monkeypatch, settings):
    settings.HEARTS_PACE = 0.1

    def by(step):
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + step)

    return by


def time_left(token):
    return next_deadline(read_table(token)).at - timezone.now()


def rated_game():
    game = solo.start_solo_game(player=person(), game_rules=Rules(), level="easy", rated=True)
    play_until(game.token, turn_of(0))
    return game.token


async def eventually(condition):
    for _ in range(1000):
        if await database.read(condition):
            return
        await asyncio.sleep(0.02)
    raise AssertionError("The scheduler did not get there")


def run_scheduler(step_clock, until):
    async def scenario():
        running = scheduler.Scheduler()
        started = running.polled_at
        try:
            await eventually(lambda: running.polled_at > started)
            step_clock()
            await eventually(until)
        finally:
            await running.stop()

    asyncio.run(scenario())


@pytest.mark.parametrize("step", [timedelta(seconds=-40), timedelta(days=-400)])
def test_computers_play_on_when_the_clock_is_set_back(set_clock, settings, step):
    settings.HEARTS_PACE = 1
    solo_game()
    run_scheduler(lambda: set_clock(step), until=lambda: Move.objects.count() == 3)
    assert Move.objects.latest("pk").made_at < timezone.now()


@pytest.mark.parametrize("step", [timedelta(seconds=2.5), timedelta(days=40)])
def test_nobody_is_timed_out_when_the_clock_jumps_forward(set_clock, step):
    rated, clocked = rated_game(), room(person(), person(), card_seconds=2, pass_seconds=2)
    version = play_until(clocked, turn_of(0)).game.version
    run_scheduler(lambda: set_clock(step), lambda: read_table(clocked).game.version > version)
    assert [seat.timeouts for seat in read_table(clocked).people] == [0, 0]
    assert Game.objects.get(token=rated).is_open


@pytest.mark.parametrize("down", [timedelta(seconds=10), timedelta(days=9)])
@pytest.mark.parametrize(
    ("make", "life"), [(rated_game, RATED_LIFE), (lambda: room(person(), start=False), ROOM_LIFE)]
)
@pytest.mark.parametrize("left", [HALF_AN_HOUR, 40 * HALF_AN_HOUR])
def test_a_restart_leaves_a_long_deadline_as_far_off_as_it_was(set_clock, make, life, left, down):
    token = make()
    set_clock(life - left)
    NamedLock.objects.create(name="scheduler", touched_at=timezone.now())
    set_clock(down)
    outages.heartbeat(restarted=True)
    assert abs(time_left(token) - left) < timedelta(minutes=1)
