"""Every level, hints and reviews at the named games, six seats, partners and any values."""

import re
from random import Random

import pytest

from games.bots import is_rated_at, reasons
from games.bots.advice import advise
from games.bots.arena import Match, Tally, play_match
from games.bots.review.chances import win_chances
from games.rules import NAMED_GAMES, PASS_SIZE, Rules, Scoreboard
from games.words import Voice, say

from .positions import FAMILY, family_positions, pick, picked, view_of

NAMES = Voice(tuple("ABCDEF"))
SPOT = NAMED_GAMES["spot"].to_dict()
each_level = pytest.mark.parametrize("level", ["easy", "medium"])


@pytest.mark.parametrize(
    ("keys", "is_rated"),
    [
        ({}, True),
        ({"seats": 5, "jack_of_diamonds": True, "sun": True}, True),
        ({"variant": "traditional"}, False),
        ({"seats": 3, "left_out": "2C"}, False),
        ({"opening": "left_of_dealer"}, False),
        ({"values": {"TD": -10}}, False),
        ({"partners": True}, False),
        ({"seats": 6}, False),
        (SPOT, False),
    ],
)
def test_games_are_rated_only_where_the_levels_were_measured(keys, is_rated):
    assert is_rated_at(Rules.from_dict(keys)) == is_rated


@each_level
def test_in_spot_hearts_high_hearts_are_passed_and_thrown(level):
    view = view_of("3C 4C 5C 2D 3D 4D 3H KH AH 2S 3S 4S QS", None, rules=SPOT)
    assert {"KH", "AH"} <= {*picked(level, view).split()}
    view = view_of("6C 7C 8C 9C TC 3H 4H 5H KH 2S 3S QS", "2C AC 3C 4C AD 2D 3D", rules=SPOT)
    assert picked(level, view) == "KH"


@each_level
def test_the_ace_of_spades_is_not_spent_on_a_first_trick_that_the_queen_may_join(level):
    hand, rules = "3C 4C 5C 6C 2D 3D 4D 5D 3H 4H 5H 2S AS", {"opening": "left_of_dealer"}
    assert picked(level, view_of(hand, "5S", rules=rules, round=4)) == "2S"


def test_the_lowest_club_is_not_said_to_open_where_any_card_may():
    hand, rules = "2C 2D 3D 4D 5D 6D 3H 4H 5H 2S 3S 4S 5S", {"opening": "left_of_dealer"}
    view = view_of(hand, "5C", rules=rules, round=4)
    assert reasons.reason(view, view.legal).code == "why_forced"


def test_both_winning_partners_have_the_whole_chance():
    over = Scoreboard(NAMED_GAMES["partners"], 9, (104, 80, 104, 80))
    assert win_chances(over) == (0, 1, 0, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "count"), [("easy", 2000), ("medium", 600), ("hard", 40), ("expert", 25)]
)
def test_every_level_plays_legally(level, count):
    for view, _ in family_positions()[:count]:
        cards = pick(level, view)
        assert {*cards} <= {*(view.legal if view.board else view.hand)}
        assert len({*cards}) == (1 if view.board else PASS_SIZE)


@pytest.mark.slow
@pytest.mark.parametrize("name", FAMILY)
def test_advice_follows_the_values_and_the_sides(name):
    rules = Rules.from_dict(FAMILY[name])
    views = [view for view, _ in family_positions() if view.rules == rules and len(view.legal) != 1]
    assert len(views) > 3
    for view in views[:2]:
        advice = advise(view, Random(1), 0.1)
        for said in (say(advice.why_not(each.cards), NAMES) for each in advice.estimates):
            assert not re.search(r"jack(?! of)|jack's", said)
            assert name != "spot" or not re.search(r"queen(?! of)|queen's|\d hearts this", said)
            assert not rules.partners or not re.search(r"The risk of ending|Expect \d", said)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["partners", "spot"])
def test_medium_beats_easy(name):
    tally = Tally(Match(("medium", "easy"), 50, NAMED_GAMES[name], seed=1))
    for pair in play_match(tally.match):
        tally.add(pair)
    assert tally.margin > 2 * tally.standard_error
