"""An upgrade in the middle of a day, as a computer that suddenly chooses otherwise."""

import asyncio
from random import Random

import pytest

from games import bots
from games.live.jobs import scheduler
from games.live.runtime import bot_workers, database
from games.models import Chooser, DailyDeal, write_hands
from games.rules import deal, format_cards
from games.services.core.editing import edit_table
from games.services.core.reading import game_record, read_table
from games.services.duplicate import daily
from games.services.duplicate.computer_answers import earlier_answer
from games.services.play.dealing import deal_round
from games.services.play.moves import make_move
from tests.support.people import person


def old(view):
    return view.legal[:1] or view.hand[:3]


def new(view):
    return view.legal[-1:] or view.hand[-3:]


@pytest.fixture(autouse=True)
def seeded_day(db, monkeypatch):
    rng = Random(1)
    monkeypatch.setattr(daily, "_shuffle", lambda: [write_hands(deal(rng)) for _ in range(4)])


def attempt(player, computer, *, rounds=1, until=None, person=old):
    """Gives each view that a computer met, and its answer."""
    met = []
    with edit_table(daily.attempt_daily(player=player).token) as draft:
        while len(draft.results) < rounds and len(met) != until:
            if draft.phase == "score":
                deal_round(draft)
            view = draft.view(draft.to_act[-1])
            cards, chooser = person(view), Chooser.PERSON
            if view.seat != daily.SEAT:
                cards = earlier_answer(draft, view.seat) or computer(view)
                chooser = Chooser.COMPUTER
                met.append((view, cards))
            make_move(draft, view.seat, draft.phase, format_cards(cards), chooser)
    return met


def rounds_of(player):
    return game_record(daily.attempt_daily(player=player))["rounds"]


def test_the_same_plays_meet_the_same_answers_and_a_half_played_attempt_goes_on(ann, bob):
    attempt(ann, old, rounds=2)
    attempt(bob, old, until=20)
    attempt(bob, new, rounds=2)
    assert rounds_of(ann) == rounds_of(bob)
    assert all(cards == new(view) for view, cards in attempt(bob, new, rounds=3, until=8))


def test_an_answer_is_repeated_exactly_where_the_seat_knows_the_same(ann, bob):
    before = dict(attempt(ann, old, rounds=2))
    after = attempt(bob, new, rounds=2, person=new)
    assert all(cards == before.get(view, new(view)) for view, cards in after)
    repeated = [view for view, _ in after if view in before]
    assert any(view.board for view in repeated), "a seat that saw neither of the two passes"
    assert {view.round_number for view in repeated} == {1}, "the totals differ afterwards"


def test_another_days_answers_are_not_used(ann, bob):
    attempt(ann, old, until=8)
    today = DailyDeal.objects.get()
    other = DailyDeal.objects.create(day=today.day.replace(year=2020), deals=today.deals)
    today.attempts.update(deal=other)
    assert all(cards == new(view) for view, cards in attempt(bob, new, until=8))


@pytest.mark.django_db(transaction=True)
def test_the_scheduler_repeats_an_answer_and_asks_no_computer(monkeypatch):
    *_, (view, cards) = attempt(person("Ann"), old, until=3)
    assert set(cards) != set(bots.choose(daily.LEVEL, view, Random(0)))
    token = daily.attempt_daily(player=person("Bob")).token
    monkeypatch.setattr(bot_workers, "pool", bot_workers.Pool(0))

    async def run():
        running = scheduler.Scheduler()
        for _ in range(600):
            if (await database.read(read_table, token)).view(view.seat).passed:
                break
            await asyncio.sleep(0.05)
        await running.stop()

    asyncio.run(run())
    assert read_table(token).view(view.seat).passed == cards
