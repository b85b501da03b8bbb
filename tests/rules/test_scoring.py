"""Points, moons, the chip pool and the end of a game."""

from dataclasses import replace
from random import Random

import pytest

from games.rules import (
    CHIP_PRESETS,
    HEARTS,
    IllegalMoveError,
    Moon,
    Phase,
    Rules,
    Scoreboard,
    Stacks,
    format_cards,
    opening_standing,
    settle,
)

from .tables import CHIPS, any_rules, board_with, random_game, swept

ALL_HEARTS = format_cards(sorted(HEARTS))
MOON = f"{ALL_HEARTS} QS"


@pytest.mark.parametrize(
    ("moon", "plain", "own_jack", "others_jack"),
    [
        (Moon.OTHERS_ADD, (0, 26, 26, 26), (-10, 26, 26, 26), (0, 16, 26, 26)),
        (Moon.SHOOTER_SUBTRACTS, (-26, 0, 0, 0), (-36, 0, 0, 0), (-26, -10, 0, 0)),
        (Moon.SHOOTER_ADDS, (26, 0, 0, 0), (16, 0, 0, 0), (26, -10, 0, 0)),
        (Moon.NO_SCORE, (0, 0, 0, 0), (0, 0, 0, 0), (0, 0, 0, 0)),
    ],
)
def test_each_moon_rule_with_and_without_the_jack(moon, plain, own_jack, others_jack):
    rules, jack = Rules(moon=moon), Rules(moon=moon, jack_of_diamonds=True)
    assert settle(Scoreboard(rules), swept(rules)).scores == plain
    assert settle(Scoreboard(jack), swept(jack)).scores == own_jack
    assert Scoreboard(jack).settle(board_with(jack, MOON, "JD", "", "")).scores == others_jack


@pytest.mark.parametrize(
    ("choice", "scores"),
    [(Moon.OTHERS_ADD, (0, 26, 26, 26)), (Moon.SHOOTER_SUBTRACTS, (-26, 0, 0, 0))],
)
def test_the_shooter_chooses(choice, scores):
    rules = Rules(moon=Moon.SHOOTER_CHOOSES)
    round_ = swept(rules)
    assert (round_.phase, round_.to_act) == (Phase.MOON, (0,))
    with pytest.raises(IllegalMoveError, match="not over"):
        settle(Scoreboard(rules), round_)
    with pytest.raises(IllegalMoveError, match="Only the seat that shot"):
        round_.choose_moon(1, choice)
    with pytest.raises(IllegalMoveError, match="The shooter chooses"):
        round_.choose_moon(0, Moon.NO_SCORE)
    assert settle(Scoreboard(rules), round_.choose_moon(0, choice)).scores == scores


@pytest.mark.parametrize(
    ("totals", "choice"),
    [((90, 80, 10, 10), Moon.SHOOTER_SUBTRACTS), ((30, 80, 10, 10), Moon.OTHERS_ADD)],
)
def test_the_choice_made_for_a_shooter_never_ends_a_game_that_it_would_lose(totals, choice):
    rules = Rules(moon=Moon.SHOOTER_CHOOSES)
    assert Scoreboard(rules, 5, totals).best_moon_choice(swept(rules).board) is choice


def test_points_that_only_add_up_to_a_moons_total_are_no_moon():
    rules = Rules(jack_of_diamonds=True)
    # 16 is also what a moon with the jack comes to.
    board = board_with(rules, "QS 2H 3H 4H", "5H 6H 7H 8H 9H TH JH QH KH AH JD", "", "")
    result = Scoreboard(rules).settle(board)
    assert (result.scores, result.shooter) == ((16, 0, 0, 0), None)
    hearts_alone = board_with(Rules(), ALL_HEARTS, "QS", "", "")
    assert Scoreboard(Rules()).settle(hearts_alone).scores == (13, 13, 0, 0)


@pytest.mark.parametrize(
    ("rules", "rounds", "totals", "places", "winners"),
    [
        (Rules(), 9, (99, 5, 7, 7), (4, 1, 2, 2), ()),
        (Rules(), 9, (100, 5, 7, 7), (4, 1, 2, 2), (1,)),
        (Rules(target=50), 9, (50, -5, -5, 7), (4, 1, 1, 3), (1, 2)),
        (Rules(max_rounds=2), 1, (9, 5, 7, 5), (4, 1, 3, 1), ()),
        (Rules(max_rounds=2), 2, (9, 5, 7, 5), (4, 1, 3, 1), (1, 3)),
    ],
)
def test_the_end_of_black_lady(rules, rounds, totals, places, winners):
    sheet = Scoreboard(rules, rounds, totals)
    assert (sheet.over, sheet.places, sheet.winners) == (bool(winners), places, winners)


WORKED_GAME = [
    (5, (3, 4, 5, 1), "jack", (15, 15, 15, 15), 20, ()),
    (5, (0, 0, 9, 4), "split", (30, 30, 10, 10), 0, ()),
    (5, (0, 13, 0, 0), "jack", (25, 25, 5, 5), 20, ()),
    (5, (2, 2, 2, 7), "jack", (20, 20, 0, 0), 40, ()),
    (0, (6, 6, 0, 1), "won", (20, 20, 40, 0), 0, (3,)),
    (10, (0, 8, 5, 0), "won", (40, 10, 30, 0), 0, (3,)),
    (10, (0, 13, 0, 0), "jack", (30, 0, 20, 0), 30, (3,)),
    (0, (0, 4, 0, 9), "split", (45, 0, 35, 0), 0, (1, 3)),
    (20, (0, 1, 2, 10), "won", (65, 0, 15, 0), 0, (1, 3)),
    (15, (0, 0, 6, 7), "won", (80, 0, 0, 0), 0, (1, 2, 3)),
]


def test_the_worked_chip_game():
    stacks = Stacks.opening(CHIPS)
    for ante, hearts, outcome, chips, pool, out in WORKED_GAME:
        assert not stacks.over
        result = stacks.pay(hearts)
        stacks = result.after
        assert (result.ante, result.outcome) == (ante, outcome)
        assert (stacks.chips, stacks.pool) == (chips, pool)
        assert tuple(seat for seat in range(4) if not stacks.still_in[seat]) == out
    assert (stacks.winners, stacks.places) == ((0,), (1, 3, 2, 4))


def test_an_odd_chip_stays_for_the_next_round():
    stacks = Stacks(CHIPS, 1, (30, 30, 20, 0), went_out=(None, None, None, 1))
    after = stacks.pay((0, 0, 6, 7)).after
    assert (after.chips, after.pool, after.jack) == ((32, 32, 15, 0), 1, False)


@pytest.mark.parametrize(
    ("rules", "antes"),
    [
        (replace(CHIPS, chips=1000), [5, 5, 5, 5, 10]),
        (replace(CHIPS, chips=1000, ante=3, ante_doubles_every=2), [3, 3, 6, 6, 12]),
        (replace(CHIPS, chips=1000, ante_doubles_every=0), [5] * 5),
        (replace(CHIPS, chips=12), [5, 5, 2, 0, 0]),
    ],
)
def test_the_ante_follows_its_rules(rules, antes):
    stacks = Stacks.opening(rules)
    for ante in antes:
        assert stacks.ante == ante
        stacks = stacks.pay((3, 3, 3, 4)).after


def test_at_max_rounds_the_largest_stack_wins_and_a_standing_pool_goes_to_nobody():
    stacks = Stacks.opening(CHIP_PRESETS["Eight rounds, nobody goes out"])
    for hearts in [(0, 4, 4, 5)] * 7 + [(3, 3, 3, 4)]:
        assert not stacks.over
        stacks = stacks.pay(hearts).after
    assert (stacks.chips, stacks.pool, stacks.winners) == ((150, 10, 10, 10), 20, (0,))


def test_nobody_goes_out_of_the_eight_round_preset_even_by_losing_every_round():
    stacks = Stacks.opening(CHIP_PRESETS["Eight rounds, nobody goes out"])
    for _ in range(8):
        stacks = stacks.pay((0, 4, 4, 5)).after
    assert stacks.over
    assert all(stacks.still_in)


def test_chips_are_conserved_and_a_rounds_points_add_up():
    rng = Random(6)
    for _ in range(80):
        rules = any_rules(rng)
        game = random_game(rules, rng)
        assert game[0][0] == opening_standing(rules)
        for before, _, result in game:
            after = result.after
            if rules.variant == "traditional":
                assert sum(result.hearts) == 13
                assert sum(after.chips) + after.pool == rules.seats * rules.chips
                assert min(*after.chips, after.pool) >= 0
                assert all(
                    was or not now for was, now in zip(before.still_in, after.chips, strict=True)
                )
            else:
                whole = {None: 26, "shooter_subtracts": -26, "shooter_adds": 26, "no_score": 0}
                whole["others_add"] = 26 * (rules.seats - 1)
                jack = -10 * rules.jack_of_diamonds
                jack *= result.moon is not Moon.NO_SCORE
                assert sum(result.scores) == whole[result.moon] * (1 + result.sun) + jack
                for was, score, now in zip(before.totals, result.scores, after.totals, strict=True):
                    halved = rules.exact_target and was + score == rules.target
                    assert now == (rules.target // 2 if halved else was + score)
        assert game[-1][2].after.winners
