"""What every variant's standing and result answer for themselves."""

from dataclasses import replace

import pytest

from games.rules import (
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    IllegalMoveError,
    Moon,
    Round,
    Rules,
    Scoreboard,
    Stacks,
    format_cards,
    opening_standing,
)
from games.rules.messages.message import Message
from games.rules.standing import best_moon_choice

from .tables import CHIPS, SUITS, board_with, swept

ALL_HEARTS = format_cards(sorted(HEARTS))
MOON = f"{ALL_HEARTS} QS"
JACK = Rules(jack_of_diamonds=True)
FRESH = Stacks.opening(CHIPS)
ONE_OUT = Stacks(CHIPS, 1, (30, 30, 20, 0), went_out=(None, None, None, 1))


def queen(seat):
    return Message("penalty_taken", seat=seat, card=QUEEN_OF_SPADES, count=13)


def jack(seat):
    return Message("bonus_taken", seat=seat, card=JACK_OF_DIAMONDS, count=-10)


def test_points_are_stored_and_taken_up_again():
    before = Scoreboard(JACK, 2, (1, 2, 3, 4))
    result = before.settle(board_with(JACK, "JD", ALL_HEARTS, "QS", ""))
    assert result.to_dict() == {"scores": [-10, 13, 13, 0], "totals": [-9, 15, 16, 4]}
    assert before.after(result.to_dict()) == result.after == Scoreboard(JACK, 3, (-9, 15, 16, 4))
    assert result.changes(before) == (-10, 13, 13, 0)


def test_chips_are_stored_and_taken_up_again():
    result = ONE_OUT.settle(board_with(CHIPS, "", "", "2H", "3H 4H"))
    assert result.to_dict() == {
        "ante": 5,
        "hearts": [0, 0, 1, 2],
        "result": "split",
        "chips": [32, 32, 15, 0],
        "pool": 1,
    }
    assert ONE_OUT.after(result.to_dict()) == result.after
    assert result.changes(ONE_OUT) == (2, 2, -5, 0)


def test_who_is_in_and_what_each_holds_during_a_round():
    points = Scoreboard(Rules(), 1, (0, 1, 12, 13))
    assert (points.totals_in_play, points.still_in) == ((0, 1, 12, 13), (True,) * 4)
    assert ONE_OUT.totals_in_play == (25, 25, 15, 0)
    assert ONE_OUT.still_in == (True, True, True, False)


def test_a_pool_is_foregone_once_every_seat_that_is_in_has_a_heart():
    taken = ("2H", "3H", "4H", "")
    assert ONE_OUT.is_foregone(board_with(CHIPS, *taken))
    assert not FRESH.is_foregone(board_with(CHIPS, *taken))
    assert not Scoreboard(Rules()).is_foregone(board_with(Rules(), "2H", "3H", "4H", "5H"))


def test_the_ante_is_told_with_the_pool_that_it_joins():
    assert list(replace(ONE_OUT, pool=7, jack=True).opening_events()) == [
        Message("anted", chips=(5, 5, 5, 0), pool=22, jack=True)
    ]


@pytest.mark.parametrize(
    ("standing", "why"),
    [
        (
            Scoreboard(Rules(target=50), 6, (49, 50, 7, 61)),
            Message("target_reached", seats=(1, 3), target=50),
        ),
        (Scoreboard(Rules(max_rounds=2), 2), Message("lowest_after_rounds", count=2)),
        (
            Stacks(CHIPS, 9, (80, 0, 0, 0), went_out=(None, 3, 9, 1)),
            Message("last_with_chips", count=9),
        ),
        (replace(FRESH, rounds_played=8), Message("largest_stack", count=8)),
        (replace(FRESH, rounds_played=8, pool=1), Message("largest_stack_pool_left", count=8)),
    ],
)
def test_why_a_game_is_over(standing, why):
    assert standing.why_over() == why


@pytest.mark.parametrize(
    ("rules", "taken", "events"),
    [
        (Rules(), ("QS", ALL_HEARTS, "", ""), [queen(0)]),
        (
            JACK,
            ("JD", ALL_HEARTS, "QS", ""),
            [queen(2), jack(0)],
        ),
        (
            JACK,
            ("", MOON, "JD", ""),
            [Message("moon_others_add", seat=1, points=26), jack(2)],
        ),
        (
            replace(JACK, moon=Moon.NO_SCORE),
            ("", MOON, "JD", ""),
            [Message("moon_no_score", seat=1, points=26)],
        ),
    ],
)
def test_why_a_round_scored_its_points(rules, taken, events):
    before, board = opening_standing(rules), board_with(rules, *taken)
    assert list(before.settle(board).events(before, board)) == events


def paid(chips, pool, outcome):
    return Message("paid", chips=chips, pool=pool, jack=outcome == "jack", outcome=outcome)


@pytest.mark.parametrize(
    ("before", "hearts", "events"),
    [
        (FRESH, (0, 13, 0, 0), [paid((0,) * 4, 20, "jack"), Message("all_hearts", seat=1)]),
        (FRESH, (3, 3, 3, 4), [paid((0,) * 4, 20, "jack"), Message("all_painted")]),
        (
            FRESH,
            (6, 6, 0, 1),
            [paid((0, 0, 20, 0), 0, "won"), Message("pool_won", seat=2, count=20)],
        ),
        (
            FRESH,
            (0, 6, 0, 7),
            [paid((10, 0, 10, 0), 0, "split"), Message("pool_split", seats=(0, 2), count=10)],
        ),
        (
            ONE_OUT,
            (0, 0, 6, 7),
            [
                paid((7, 7, 0, 0), 1, "split"),
                Message("pool_split", seats=(0, 1), count=7),
                Message("odd_chips", count=1),
            ],
        ),
    ],
)
def test_where_the_pool_went(before, hearts, events):
    assert list(before.pay(hearts).events(before)) == events


@pytest.mark.parametrize(
    ("before", "hearts", "events"),
    [
        (replace(FRESH, chips=(20, 5, 20, 5)), (0, 4, 4, 5), [Message("went_out", seats=(1, 3))]),
        (replace(FRESH, chips=(20, 5, 5, 5)), (0, 4, 4, 5), [Message("went_out", seats=(1, 2, 3))]),
        (
            replace(ONE_OUT, chips=(20, 5, 20, 0)),
            (3, 3, 3, 4),
            [Message("stays_in", seats=(1,)), Message("ante_reduced", ante=0, full_ante=5)],
        ),
        (replace(FRESH, rounds_played=3), (3, 3, 3, 4), [Message("ante_doubled", ante=10)]),
        (
            replace(FRESH, rounds_played=3, chips=(20, 12, 20, 20)),
            (3, 3, 3, 4),
            [Message("ante_reduced", ante=7, full_ante=10)],
        ),
        (Stacks.opening(replace(CHIPS, chips=5, max_rounds=1)), (3, 3, 3, 4), []),
    ],
)
def test_what_a_round_did_to_the_stacks_and_the_next_ante(before, hearts, events):
    assert list(before.pay(hearts).events(before))[2:] == events


@pytest.mark.parametrize(
    ("taken", "seat", "figures"),
    [
        (("2H", "QS", "", ""), 0, (1, 0, 0, 0)),
        (("2H", "QS", "", ""), 1, (13, 1, 0, 0)),
        (("", MOON, "", ""), 0, (26, 0, 0, 1)),
        (("", MOON, "", ""), 1, (0, 1, 1, 0)),
    ],
)
def test_what_points_add_to_a_seats_statistics(taken, seat, figures):
    before, board = Scoreboard(Rules()), board_with(Rules(), *taken)
    named = dict(zip(("points", "queens", "moons_shot", "moons_conceded"), figures, strict=True))
    assert before.settle(board).figures(before, board, seat) == {"rounds": 1, **named}


@pytest.mark.parametrize("jack", [False, True])
def test_what_chips_add_to_a_seats_statistics(jack):
    before = replace(ONE_OUT, chips=(1, 1, 1, 0), jack=jack)
    board = board_with(CHIPS, "", "", "2H 3H", "4H")
    winner, _, loser, out = (before.settle(board).figures(before, board, s) for s in range(4))
    assert winner == {"rounds": 1, "points": 0, "pools": 1, "jacks": int(jack)}
    assert loser == {"rounds": 1, "points": 2, "pools": 0, "jacks": 0}
    assert out == {}


def test_a_moon_is_chosen_for_only_in_a_played_round_for_points():
    rules = Rules(moon=Moon.SHOOTER_CHOOSES)
    assert best_moon_choice(Scoreboard(rules), swept(rules)) is Moon.OTHERS_ADD
    for round_ in (swept(CHIPS), Round.start(rules, 1, SUITS)):
        with pytest.raises(IllegalMoveError, match=r"^There is no moon"):
            best_moon_choice(opening_standing(round_.rules), round_)
