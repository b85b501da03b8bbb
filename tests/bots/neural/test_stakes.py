from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots.neural.position import Position, stakes_of
from games.rules import (
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Board,
    Moon,
    Rules,
    Scoreboard,
    SeatView,
    Stacks,
    Trick,
    Variant,
    deal,
)

from .rounds import random_standing


def outcome(standing, hearts, queen=None, jack=None):
    seats = np.arange(len(hearts))[None]
    return stakes_of(standing).settle(np.array([hearts]), seats == queen, seats == jack, seats < 0)


@pytest.mark.parametrize("moon", list(Moon))
@pytest.mark.parametrize("hearts", [(0, 13, 0, 0), (13, 0, 0, 0), (2, 3, 0, 8)])
@pytest.mark.parametrize("totals", [(10, 0, 20, 80), (0, 60, 20, 80)])
def test_scores_agree_with_the_rules(moon, hearts, totals):
    standing = Scoreboard(Rules(moon=moon, jack_of_diamonds=True), 5, totals)
    pile = iter(HEARTS)
    taken = [[next(pile) for _ in range(count)] for count in hearts]
    taken[1].append(QUEEN_OF_SPADES)
    taken[2].append(JACK_OF_DIAMONDS)
    board = Board(standing.rules, Trick(0, (), len(taken)), (), tuple(map(tuple, taken)))
    chooses = moon is Moon.SHOOTER_CHOOSES and board.shooter is not None
    expected = standing.settle(board, standing.best_moon_choice(board) if chooses else None)
    assert tuple(-outcome(standing, hearts, queen=1, jack=2).gain[0]) == expected.scores


def test_chips_agree_with_the_rules_and_a_standing_pool_is_shared_by_those_in():
    rng = Random(1)
    standings = [each for _ in range(80) if isinstance(each := random_standing(rng), Stacks)]
    assert any(not all(standing.still_in) for standing in standings)
    for standing in standings:
        for first_three in ((0, 13, 0), (1, 2, 10), (0, 0, 13), (0, 6, 7), (4, 9, 0)):
            hearts = (*first_three, 0, 0)[: standing.rules.seats]
            result = standing.pay(hearts)
            still_in = np.array(result.after.still_in)
            expected = result.payouts + result.after.pool * still_in / still_in.sum()
            assert outcome(standing, hearts).gain[0] == pytest.approx(expected)


def test_the_queen_is_best_given_to_the_leader():
    standing = Scoreboard(Rules(), 4, (30, 10, 50, 50))
    on_leader, on_trailer = (outcome(standing, (0, 4, 4, 5), queen=seat) for seat in (1, 2))
    assert on_leader.utility[0, 0] > on_trailer.utility[0, 0]


def test_a_seat_that_is_behind_would_take_points_to_keep_the_game_going():
    standing = Scoreboard(Rules(), 9, (65, 60, 80, 90))
    ends_it = outcome(standing, (0, 0, 13, 0), queen=3)
    goes_on = outcome(standing, (3, 0, 10, 0), queen=1)
    assert ends_it.chance[0, 0] == 0
    assert goes_on.utility[0, 0] > ends_it.utility[0, 0]


def test_a_seat_that_is_out_is_not_told_who_leads():
    out = Stacks(Rules(Variant.TRADITIONAL), 6, (0, 60, 10, 10), went_out=(5, None, None, None))
    hand, board = deal(Random(1))[0], Board.replay(out.rules, 1)
    first, second = (
        Position.of(SeatView(standing, 0, hand, board=board)).context.own[0]
        for standing in (out, replace(out, chips=(0, 10, 10, 60)))
    )
    assert first[0].tolist() == second[0].tolist()
    assert first[1].tolist() != second[1].tolist()
