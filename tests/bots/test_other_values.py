"""Easy and Medium play by the values in force, on the toy in which K♠, A♠ and 10♦ have values."""

import pytest

from games.bots.arena import Match, Tally, play_match

from .positions import picked, view_of

TOY = {"variant": "odd_values"}
OPENING = "2C 3C 4C 5C"  # seat 0 opens, and seat 3 leads next

pytestmark = pytest.mark.usefixtures("odd_values")
each_level = pytest.mark.parametrize("level", ["easy", "medium"])


@each_level
def test_costly_cards_are_passed_and_a_worthless_queen_is_not(level):
    view = view_of("3C 4C 5C AC 2D 3D 4D 3H 4H 5H QS KS AS", None, rules=TOY)
    assert {"KS", "AS"} <= {*picked(level, view).split()}
    view = view_of("3C 4C KC AC 2D 3D 4D 3H 4H AH 2S 3S QS", None, rules=TOY)
    assert "QS" not in picked(level, view)


@each_level
def test_the_costliest_card_is_discarded(level):
    view = view_of("6C 7C 8C 9C TC 3H 4H 5H 6H 2S QS KS", f"{OPENING} 9D", rules=TOY)
    assert picked(level, view) == "KS"


@each_level
def test_a_costly_card_goes_under_a_higher_one(level):
    view = view_of("6C 7C 8C 9C TC 3H 4H 5H 2S 3S QS KS", f"{OPENING} AS", rules=TOY)
    assert picked(level, view) == "KS"


@each_level
def test_the_last_to_play_takes_the_bonus_card(level):
    view = view_of("6C 7C 8C 9C 2D JD 3H 4H 5H 2S 3S 4S", "2C 5C 4C 3C 4D TD 5D", rules=TOY)
    assert picked(level, view) == "JD"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("upper", "lower", "deals"), [("easy", "random", 10), ("medium", "easy", 40)]
)
def test_each_level_beats_the_one_below(odd_values, upper, lower, deals):
    tally = Tally(Match((upper, lower), deals, odd_values))
    for pair in play_match(tally.match):
        tally.add(pair)
    assert tally.margin > 2 * tally.standard_error
