"""Plans, premoves and forced cards."""

from datetime import timedelta

import pytest
from django.db import transaction

from accounts.signals import deleting, guest_merged
from games.live.render.scene import Scene
from games.models import Move, PrivateSeat
from games.rules import Passing, Rules, parse_card
from games.services import turns
from games.services.core import reading
from games.services.core.deadlines import Task, next_deadline
from games.services.core.errors import LateError, RefusedError
from games.services.core.reading import read_table
from games.services.modes import solo
from games.services.ops import overview
from games.services.play import planning, seating
from tests.support import tables
from tests.support.people import guest, person
from tests.turns.games import by_turns, notices, plan, wait

MOMENT = timedelta(seconds=30)
NO_PASS = Rules(passing=Passing.NONE)
DEAL = tables.hands(
    "2C 3C 4C 2D 3D 4D 2H 3H 4H 5H 2S 3S AS",
    "5C 6C AC 5D 6D 7D 6H 7H 8H 4S 5S 6S KS",
    "7C 8D 9D TD 9H TH JH 7S 8S 9S TS JS QS",
    "8C 9C TC JC QC KC JD QD KD AD QH KH AH",
)


@pytest.fixture(autouse=True)
def _known_deal(monkeypatch):
    monkeypatch.setattr("games.rules.Rules.deal", lambda *_: DEAL)


@pytest.fixture
def token(clock, people):
    return tables.room(*people, rules=NO_PASS, move_hours=24)


def played(token):
    return " ".join(card.code for card in read_table(token).round.board.plays)


def test_forced_and_planned_cards_play_themselves_and_notify_nobody(clock, token, people):
    plan(token, people[1], "5C")
    plan(token, people[1], "AC", condition="C")
    plan(token, people[1], "4S", trick=2, condition="lead")
    plan(token, people[1], "5D", trick=2, condition="D")
    for _ in range(3):
        assert not any(map(notices, people))
        tables.do_duty(token)
    assert played(token) == "2C AC 7C"
    assert [bool(notices(each)) for each in people] == [False, False, False, True]
    tables.move(token, people[3], "8C")
    wait(clock, token, MOMENT)
    assert played(token) == "2C AC 7C 8C 4S"
    assert set(Move.objects.values_list("chooser", flat=True)) == {"person"}


@pytest.mark.parametrize(("card", "condition"), [("4S", "any"), ("5C", "D"), ("5C", "lead")])
def test_a_plan_that_does_not_fit_is_not_played(clock, token, people, card, condition):
    plan(token, people[1], card, condition=condition)
    wait(clock, token, MOMENT)
    assert (played(token), notices(people[1])) == ("2C", ["your_turn"])
    plan(token, people[1], "6C")
    assert notices(people[1]) == turns.waiting_for(people[1]) == []
    assert overview.activity().lateness == 0
    wait(clock, token, MOMENT)
    assert played(token) == "2C 6C 7C"


def test_forced_cards_can_be_turned_off_and_stay_off_in_the_next_game(clock, token, people):
    planning.set_plays_forced(token=token, player_id=people[0].pk, on=False)
    assert wait(clock, token, MOMENT) == []
    assert notices(people[0]) == ["your_turn"]
    following = read_table(by_turns(*people[:2]))
    assert [Scene.of(following, seat).plays_forced for seat in (0, 1)] == [False, True]


def test_the_wait_varies_by_turn_and_is_the_same_for_a_forced_card_and_a_planned_one(clock, people):
    waits = set()
    for _ in range(3):
        token = tables.room(*people, rules=NO_PASS, move_hours=24)
        planning.set_plays_forced(token=token, player_id=people[0].pk, on=True)
        forced = next_deadline(table := read_table(token))
        planning.set_plays_forced(token=token, player_id=people[0].pk, on=False)
        plan(token, people[0], "2C")
        assert next_deadline(read_table(token)) == forced
        waits.add((forced.at - table.game.turn_from).total_seconds())
    assert len(waits) == 3
    assert 1.5 <= min(waits) < max(waits) <= 6


@pytest.mark.parametrize(
    ("asked", "says"),
    [
        ({"card": "QS"}, "queen of spades"),
        ({"card": "five"}, '"card"'),
        ({"card": "5C", "condition": "X"}, '"condition"'),
        ({"card": "5C", "trick": 3}, "this trick and the next"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(token, people, asked, says):
    with pytest.raises(RefusedError, match=says):
        plan(token, people[1], **asked)


def test_a_plan_from_a_stale_page_is_late(token, people):
    tables.do_duty(token)
    for stale in ({"trick": 1}, {"trick": 2, "round_number": 2}):
        with pytest.raises(LateError):
            plan(token, people[0], "3C", **stale)


def test_a_plan_is_in_its_own_scene_alone_and_another_process_sees_it(token, people):
    stale = read_table(token)
    plan(token, people[1], "6C")
    reading.cache_table(stale)
    table = read_table(token)
    assert table.game.version == stale.game.version
    cards = [[each.card for each in Scene.of(table, seat).plans] for seat in (None, 0, 1, 2)]
    assert cards == [[], [], [parse_card("6C")], []]
    plan(token, people[1], "")
    assert Scene.of(read_table(token), 1).plans == ()


def test_a_premove_at_a_live_table_where_forced_cards_wait(clock, people):
    token = tables.room(*people, rules=NO_PASS)
    plan(token, people[1], "6C")
    assert next_deadline(read_table(token)).task is Task.TIMEOUT
    tables.move(token, people[0], "2C")
    wait(clock, token, timedelta(seconds=3))
    assert played(token) == "2C 6C"
    assert not any(map(notices, people))


def test_taking_back_a_premove_does_not_play_it_again(clock, ann):
    token = tables.solo_game(ann, NO_PASS, deals={1: (DEAL[1], *DEAL[2:], DEAL[0])})
    plan(token, ann, "6C")
    wait(clock, token, MOMENT)
    assert played(token).startswith("2C 6C ")
    solo.take_back(token=token, player_id=ann.pk, turn=read_table(token).turn)
    assert (wait(clock, token, MOMENT), played(token)) == ([], "2C")


def test_what_was_seen_moves_with_a_tap_or_the_page_and_never_with_a_forced_card(token, people):
    tables.do_duty(token)
    tables.move(token, people[1], "5C")
    assert [Scene.of(read_table(token), seat).seen for seat in (0, 1)] == [(0, 0), (1, 2)]
    for claimed in ((9, 99), (1, 1)):
        planning.mark_seen(
            token=token, player_id=people[0].pk, round_number=claimed[0], cards_played=claimed[1]
        )
        assert Scene.of(read_table(token), 0).seen == (1, 2)


def test_plans_follow_a_guest_to_an_account_and_go_with_a_seat_or_an_account(clock, ann, bob):
    visitor, account = guest(), person()
    token = tables.room(ann, visitor, bob, rules=NO_PASS, move_hours=24)
    for player, card in ((ann, "3C"), (visitor, "6C"), (bob, "8D")):
        plan(token, player, card, trick=2)
    with transaction.atomic():
        guest_merged.send(None, guest=visitor, user=account)
    seating.leave_table(token=token, player_id=ann.pk)
    with transaction.atomic():
        deleting.send(None, user=bob)
    assert list(PrivateSeat.objects.values_list("player", "plans")) == [
        (account.pk, [[2, "any", "6C"]])
    ]
