from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots.arrays.stakes import stakes_of
from games.bots.arrays.tables import Tally
from games.bots.neural.position import Position
from games.bots.review.chances import win_chances
from games.rules import Board, Moon, Rules, Scoreboard, SeatView, Stacks, Variant, deal
from tests.rules.tables import random_game


def payoff(standing, *points):
    taken = np.array([points])
    return stakes_of([standing]).settle(Tally(taken, 0 * taken, taken == 26, taken < 0))


@pytest.mark.parametrize(
    ("totals", "scores"), [((10, 70, 20, 80), (0, -26, 0, 0)), ((10, 0, 20, 80), (26, 0, 26, 26))]
)
def test_a_shooter_with_the_choice_ends_the_game_only_to_win_it(totals, scores):
    standing = Scoreboard(Rules(moon=Moon.SHOOTER_CHOOSES), 5, totals)
    assert tuple(-payoff(standing, 0, 26, 0, 0).gain[0]) == scores


def test_the_queen_is_best_given_to_the_leader():
    standing = Scoreboard(Rules(), 4, (30, 10, 50, 50))
    on_leader, on_trailer = payoff(standing, 0, 17, 4, 5), payoff(standing, 0, 4, 17, 5)
    assert on_leader.utility[0, 0] > on_trailer.utility[0, 0]


def test_a_seat_that_is_behind_would_take_points_to_keep_the_game_going():
    standing = Scoreboard(Rules(), 9, (65, 60, 80, 90))
    ends_it = payoff(standing, 0, 0, 13, 13)
    goes_on = payoff(standing, 3, 13, 10, 0)
    assert ends_it.chance[0, 0] == 0
    assert goes_on.utility[0, 0] > ends_it.utility[0, 0]


def test_a_seat_that_is_out_is_not_told_who_leads():
    out = Stacks(Rules(Variant.TRADITIONAL), 6, (0, 60, 10, 10), went_out=(5, None, None, None))
    hand, board = deal(Random(1))[0], Board.replay(out.rules, 1)
    first, second = (
        Position.of(SeatView(standing, 0, hand, board=board)).context.policy[0]
        for standing in (out, replace(out, chips=(0, 10, 10, 60)))
    )
    assert first[0].tolist() == second[0].tolist()
    assert first[1].tolist() != second[1].tolist()


@pytest.mark.parametrize("max_rounds", [None, 6])
@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"seats": 3, "target": 50},
        {"seats": 6, "partners": True},
        {"variant": "traditional"},
        {"variant": "traditional", "seats": 5},
    ],
    ids=str,
)
def test_a_reviews_chart_has_the_chances_that_the_search_plays_for(keys, max_rounds):
    rules = Rules.from_dict(keys | {"max_rounds": max_rounds})
    for standing, *_ in random_game(rules, Random(1)):
        assert win_chances(standing) == pytest.approx(stakes_of([standing]).chances()[0].tolist())
