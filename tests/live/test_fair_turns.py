"""People take turns at the computer players, the adviser, pages and sockets."""

import asyncio
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.test import RequestFactory

from games.live.jobs import scheduler
from games.live.runtime import advice_worker, bot_workers
from games.live.runtime.fair_semaphore import FairSemaphore
from games.live.sockets.base import Socket
from games.live.sockets.hints import give_hint
from games.models import Kind
from games.rules import Rules
from games.services.core.deadlines import next_deadline
from games.services.core.reading import read_table
from games.services.modes import solo
from games.services.play import hints
from games.words import Voice, say
from hearts_site.serving.page_handler import PageHandler
from tests.support.people import person
from tests.support.tables import solo_game

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def asked(monkeypatch):
    """Each request that reaches the one worker, as its view, level and effort."""
    requests = []

    async def ask(worker, level, view, effort):
        requests.append((view, level, effort))
        await asyncio.sleep(0.001)
        return view.hand[:3]

    monkeypatch.setattr(bot_workers.BotWorker, "ask", ask)
    monkeypatch.setattr(bot_workers, "pool", bot_workers.Pool(1))
    return requests


def expert_table(player, **options):
    game = solo.start_solo_game(player=player, game_rules=Rules(), level="expert", **options)
    return read_table(game.token)


def think_at_once(tables):
    async def scenario():
        return await asyncio.gather(
            *(scheduler._think(each, next_deadline(each)) for each in tables)
        )

    return asyncio.run(scenario())


def view_due(table):
    return table.view(next_deadline(table).seat)


def test_one_persons_many_games_neither_delay_nor_weaken_anothers_expert(asked):
    greedy, other = person(), expert_table(person())
    think_at_once([*(expert_table(greedy) for _ in range(10)), other])
    assert asked[2] == (view_due(other), "expert", 1)
    assert asked[1][2] == asked[3][2] == 0


@pytest.mark.parametrize(
    "options", [{"rated": True}, {"kind": Kind.CHALLENGE}, {"kind": Kind.EVENT}]
)
def test_a_game_that_is_compared_gets_all_of_expert_however_busy(asked, monkeypatch, options):
    crowd, table = [expert_table(person()) for _ in range(8)], expert_table(person(), **options)
    think_at_once([crowd[0], table, *crowd[1:]])
    assert asked[1] == (view_due(table), "expert", 1)
    assert asked[2][2] == 0
    monkeypatch.setattr(bot_workers, "MOVE_SECONDS", 0)
    assert think_at_once([*crowd, table])[-1] == view_due(table).hand[:3]
    assert asked[-1] == (view_due(table), "expert", 1)


def test_a_search_that_outlasts_its_lease_is_not_begun_again(asked):
    table = expert_table(person(), rated=True)

    async def scenario():
        running = scheduler.Scheduler()
        await running.stop()
        claims = (running._think_once(table, next_deadline(table)) for _ in range(3))
        return await asyncio.gather(*claims)

    assert asyncio.run(scenario()) == [view_due(table).hand[:3]] * 3
    assert len(asked) == 1


def test_a_waiter_that_gives_up_loses_no_slot():
    async def scenario():
        turns = FairSemaphore()
        await turns.acquire("holder")
        waiters = [asyncio.create_task(turns.acquire(name)) for name in "abcd"]
        await asyncio.sleep(0)
        waiters[0].cancel()
        await asyncio.sleep(0)
        waiters[1].cancel()  # before its turn comes
        turns.release()
        waiters[2].cancel()  # just after its turn came
        await asyncio.wait_for(waiters[3], 10)
        assert turns.others_waiting("d") == 0

    asyncio.run(scenario())


@pytest.fixture
def advised(monkeypatch):
    """The views that reach the adviser's process."""
    views, adviser = [], advice_worker.Adviser()

    async def run(work, seconds):
        view = work.args[0]
        views.append(view)
        await asyncio.sleep(0.001)
        return SimpleNamespace(cards=view.hand[:3], reason=None)

    monkeypatch.setattr(adviser.process, "run", run)
    monkeypatch.setattr(advice_worker, "adviser", adviser)
    return views


def ask_for_hints(tables):
    async def scenario():
        await asyncio.gather(
            *(give_hint(t.game.token, t.game.host_id, t.turn, t.view(0)) for t in tables)
        )

    asyncio.run(scenario())


def test_hints_take_turns_by_person_and_one_asked_for_twice_is_searched_once(advised):
    greedy, other = person(), read_table(solo_game())
    ask_for_hints([*(read_table(solo_game(greedy)) for _ in range(6)), other, other])
    assert [place for place, view in enumerate(advised) if view == other.view(0)] == [2]
    assert read_table(other.game.token).seats[0].hints_used == 1


def test_a_hint_that_falls_back_to_medium_is_free(monkeypatch):
    monkeypatch.setattr(advice_worker.adviser, "_turns", FairSemaphore(0))
    monkeypatch.setattr(advice_worker, "LATE_SECONDS", 0)
    table = read_table(solo_game())
    ask_for_hints([table])
    seat = read_table(table.game.token).seats[0]
    why = hints.current_hint(seat, table.view(0))[1]
    assert "Medium’s advice" in say(why, Voice([each.name for each in table.seats], 0))
    assert seat.hints_used == 0


def test_one_browsers_many_pages_hold_up_another_by_one():
    made = []

    async def make(request):
        made.append(request.COOKIES[settings.SESSION_COOKIE_NAME])

    async def scenario():
        handler = PageHandler()
        handler._on_a_thread = make
        cookies = (f"{settings.SESSION_COOKIE_NAME}={name}" for name in "aaaaaab")
        requests = (RequestFactory().get("/", headers={"cookie": each}) for each in cookies)
        await asyncio.gather(*map(handler.get_response_async, requests))

    asyncio.run(scenario())
    assert "".join(made) == "aabaaaa"


def test_a_persons_many_sockets_are_served_one_message_at_a_time():
    handled = []

    class Recording(Socket):
        is_open = True

        def _within_rate(self):
            return True

        async def received(self, text):
            await asyncio.sleep(0)
            handled.append(self.player_id)

    async def scenario():
        sockets = [Recording() for _ in range(5)]
        for socket, player_id in zip(sockets, [1, 1, 1, 1, 2], strict=True):
            socket.player_id = player_id
        await asyncio.gather(*(socket.receive("{}") for socket in sockets))

    asyncio.run(scenario())
    assert handled == [1, 2, 1, 1, 1]
