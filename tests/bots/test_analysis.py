from random import Random

import pytest

from games.bots.review import analysis
from games.bots.review.analysis import evaluate
from games.bots.review.chances import win_chances
from games.rules import (
    IllegalMoveError,
    Rules,
    Scoreboard,
    SeatView,
    Stacks,
    Variant,
    parse_cards,
)

from .neural.rounds import QUEEN_DEAL, random_views, view_after


@pytest.fixture(autouse=True)
def few_worlds(monkeypatch):
    monkeypatch.setattr(analysis, "WORLDS", range(128, 129))


def test_every_legal_card_is_estimated_and_the_best_comes_first():
    for view in random_views(seed=6, count=8):
        estimates = evaluate(view, Random(1))
        if view.board:
            assert sorted(each.cards[0] for each in estimates) == list(view.legal)
        assert (estimates[0].gap, estimates[0].error) == (0, 0)
        for each in estimates:
            assert each.worth + each.gap == pytest.approx(estimates[0].worth)
            assert each.gap >= 0
            assert 0 <= each.chance <= 1


def test_keeping_the_queen_from_under_the_ace_is_costly_beyond_the_noise():
    view = view_after(QUEEN_DEAL, "2C 6C 8C KC AS 2S 5S")
    queen, ten, nine = estimates = evaluate(view, Random(1))
    assert queen.cards == parse_cards("QS")
    assert ten.gap == nine.gap > 2 * ten.error > 0
    assert ten.expected > queen.expected
    assert ten.chance_gap > 0
    assert estimates == evaluate(view, Random(1))


def test_the_pass_that_was_made_is_judged_beside_good_ones():
    hand = parse_cards("2C 3C 4C 9C 2D 5D KD 2H 3H AH QS KS AS")
    view = SeatView(Scoreboard(Rules()), 2, hand)
    estimates = evaluate(view, Random(1), also=parse_cards("3H 2H 2D"))
    assert len(estimates) == analysis.PASSES + 1
    assert parse_cards("2D 2H 3H") in [each.cards for each in estimates[1:]]
    with pytest.raises(IllegalMoveError, match="three different cards"):
        evaluate(view, Random(1), also=parse_cards("2H 3H 4H"))


def test_a_lead_counts_for_more_near_the_end():
    early, late = (
        win_chances(Scoreboard(Rules(), 5, (n, n + 20, n + 20, n + 20))) for n in (0, 70)
    )
    assert win_chances(Scoreboard(Rules())) == (0.25,) * 4
    assert 0.25 < early[0] < late[0] < 1
    assert sum(late) == pytest.approx(1)
    assert win_chances(Scoreboard(Rules(), 9, (40, 40, 70, 101))) == (0.5, 0.5, 0, 0)


def test_a_chance_in_the_chip_game_is_a_share_of_the_chips():
    standing = Stacks(Rules(Variant.TRADITIONAL), 5, (20, 20, 40, 0), went_out=(None,) * 3 + (5,))
    assert win_chances(standing) == pytest.approx((0.25, 0.25, 0.5, 0))
