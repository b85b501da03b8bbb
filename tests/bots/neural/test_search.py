from dataclasses import replace
from random import Random

import pytest

from games.bots.arrays.bits import cards_of
from games.bots.engine.protocol import read_request
from games.bots.levels import expert, hard
from games.bots.neural.policy import Option, options
from games.bots.neural.position import Position
from games.bots.search import lookahead
from games.bots.search.playouts import Playouts
from games.rules import opening_standing, parse_cards

from .rounds import QUEEN_DEAL, random_views, view_after


def test_hard_ignores_its_generator_and_expert_without_effort_is_hard():
    for view in random_views(seed=3, count=40):
        choice = hard.choose(view, Random(1))
        assert choice == hard.choose(view, Random(2)) == expert.choose(view, Random(3), effort=0)


def test_a_seed_repeats_a_search():
    for view in random_views(seed=4, count=8):
        assert expert.choose(view, Random(1), effort=0.1) == expert.choose(view, Random(1), 0.1)


def test_a_view_may_leave_out_the_pass():
    views = [view for view in random_views(seed=5, count=16) if view.passed and view.legal]
    assert views
    for view in views:
        assert expert.choose(replace(view, passed=(), received=()), Random(1), 0.1)[0] in view.legal


def test_the_search_overrules_a_network_that_would_take_its_own_queen(monkeypatch):
    view = view_after(QUEEN_DEAL, "2C AC 8C KC 5S 9S AS 2S JC 3C 6C TC JS 3S 6S")
    bad, good = parse_cards("QS"), parse_cards("TS")
    assert options(Position.of(view))[0].cards == good
    monkeypatch.setattr(lookahead, "options", lambda _: [Option(bad, 0.9), Option(good, 0.1)])
    assert expert.choose(view, Random(1)) == good


def test_so_does_hards_quick_search_in_the_middle_of_a_round(monkeypatch):
    plays = "2C AC 8C KC 5S 9S AS 2S JC 3C 6C TC JD 2D 5D 8D JS 3S 6S"
    view, bad, good = view_after(QUEEN_DEAL, plays), parse_cards("QS"), parse_cards("TS")
    monkeypatch.setattr(lookahead, "options", lambda _: [Option(bad, 0.9), Option(good, 0.1)])
    assert hard.choose(view, Random(1)) == good


def test_the_queen_goes_under_the_ace_before_anybody_has_scored():
    view = view_after(QUEEN_DEAL, "2C 6C 8C KC AS 2S 5S")
    assert hard.choose(view, Random(1)) == expert.choose(view, Random(1)) == parse_cards("QS")


@pytest.mark.parametrize(
    ("hand", "gamble"),
    [
        ("QS 2S 4S 6S 8S JS AC KC 3D AD 2H 3H AH", "3D 2H 3H"),
        ("2C 7C 8C AC KD 6H 8H TH KH AH 2S 6S 7S", "2S 6S 7S"),
        ("2C 4C 8C JC KC 8D 9D QD 2H 4H KH AH AS", "8D 9D QD"),
        ("9C 5D 6D 7D KD AD 3H JH KH AH 3S 4S 9S", "9C 3S 4S"),
    ],
)
def test_expert_does_not_pass_for_a_moon_that_only_careless_opponents_allow(hand, gamble):
    view = read_request({"ask": "pass", "seat": 0, "hand": hand})
    assert set(expert.choose(view, Random(9))) != set(parse_cards(gamble))


def test_play_outs_score_other_card_values_as_the_rules_do(odd_values):
    standing = replace(opening_standing(odd_values), rounds_played=3)
    view = view_after(QUEEN_DEAL, "2C AC 8C KC 5S 9S", standing)
    assert view.legal == parse_cards("JS KS AS")
    position, choices = Position.of(view), [(card,) for card in view.legal]
    played = Playouts.prepare(position, 40, Random(1)).to_end(choices, range(40))
    takings, gains = played.taken.reshape(-1, 4), played.payoff.gain.reshape(-1, 4)
    for taken, gain in zip(takings, gains, strict=True):
        points = [sum(map(odd_values.value, cards_of(mask))) for mask in taken]
        is_moon = any(odd_values.penalty_cards.issubset(cards_of(mask)) for mask in taken)
        assert -gain.sum() == 3 * 29 - 8 if is_moon else list(-gain) == points


@pytest.mark.parametrize("level", [hard, expert])
def test_with_other_values_the_costly_card_is_shed_under_a_higher_one(level, odd_values):
    standing = replace(opening_standing(odd_values), rounds_played=3)
    hands = [
        "2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 2S 3S 4S",
        "AC 6C 7C 5D 6D 7D 5H 6H 7H 5S 6S 7S AS",
        "8C 9C JC 8D 9D JD 8H 9H TH QS KS 8S 9S",
        "TC QC KC TD QD KD AD JH QH KH AH JS TS",
    ]
    under_the_ace = view_after(hands, "2C AC 8C KC AS", standing)
    assert level.choose(under_the_ace, Random(1)) == parse_cards("KS")
