"""Medium's habits, each in a position that calls for it, and its place on the ladder."""

from dataclasses import replace
from random import Random

import pytest

from games.bots import choose
from games.bots.arena import Match, Tally, play_match
from games.bots.engine.protocol import read_request
from games.rules import Rules, Stacks, parse_card
from tests.rules.tables import CHIPS

from .positions import pick, picked, view_of, where


def medium(hand, plays="", **request):
    return picked("medium", view_of(hand, plays, **request))


def test_passes_unguarded_high_spades():
    assert medium("2C 3C 4C 5C 2D 3D 4D 2H 3H 4H QS KS AS", None) == "QS KS AS"


def test_passes_to_make_a_void_and_keeps_low_spades():
    assert medium("2C 3C 5C 7C 8D TD JD 2H 3H 4H 2S 5S JS", None) == "8D TD JD"


def test_keeps_top_diamonds_only_when_the_jack_counts():
    hand = "4C 8C 9C JD QD KD AD 2H 7H 9H 2S 3S 4S"
    assert "D" in medium(hand, None)
    assert "JD" not in medium(hand, None, rules={"jack_of_diamonds": True})


def test_flushes_out_the_queen():
    assert medium("5C 6C 4D 5D 9D 3H 4H 8H 6S 8S 9S JS", "2C 3C 4C AC")[1] == "S"


def test_does_not_lead_spades_from_the_bare_king():
    assert medium("5C 6C 7C 4D 5D 9D TD 3H 4H 8H 6S KS", "2C 3C 4C AC")[1] != "S"


def test_ducks_with_the_highest_safe_card():
    plays = "2C 3C AC 4C  5C 2H KC 6C  3D 4D 4H AD  TH"
    assert medium("7C 5D 6D 3H 9H AH 2S 3S 4S 5S", plays) == "9H"


def test_takes_the_jack_of_diamonds_only_when_it_counts():
    hand, plays = "5C 6C 2D 3D 4D 5D 6D QD 3H 2S 3S 4S", "2C AC 3C 4C  JD 5H 2H"
    assert medium(hand, plays, rules={"jack_of_diamonds": True}) == "QD"
    assert medium(hand, plays) == "6D"


# Seat 1 has led high cards, and taken every heart so far.
WESTS_RUN = "2C AC 3C 4C  KC 5C 2H 6C  AH 3H 4H 5H  QH 6H 7H"


def test_stops_a_moon_unless_it_would_cost_the_shooter():
    hand = "7C 2D 3D 8H 9H TH KH 2S 3S 4S"
    assert medium(hand, WESTS_RUN) == "KH"
    assert medium(hand, WESTS_RUN, rules={"moon": "shooter_adds"}) == "TH"


def test_shoots_a_moon_that_is_plainly_on_unless_it_would_cost():
    hand = "QC KC AC 2D 3D 4D TH JH QH KH AH KS AS"
    assert medium(hand, None) == "2D 3D 4D"
    assert medium(hand, None, rules={"moon": "shooter_adds"}) != "2D 3D 4D"
    assert medium(hand, None, totals=[70, 80, 10, 10]) != "2D 3D 4D"  # it would end and lose


def queen_position(totals):
    plays = "2C 3C AC 4C  2D 3D 2H AD  4D 5D KD 3H  2S AS 7S 8S  KC 6C 7C"
    return view_of("6D 7D 8D AH 3S 4S 5S 6S QS", plays, totals=totals)


def test_does_not_push_a_seat_over_the_target_while_behind():
    assert picked("medium", queen_position([10, 90, 40, 40])) == "QS"
    assert picked("medium", queen_position([60, 90, 40, 40])) != "QS"


def test_saves_a_safe_queen_for_the_leader():
    assert picked("medium", queen_position([50, 10, 50, 50])) == "QS"
    assert picked("medium", queen_position([50, 50, 10, 50])) != "QS"


def test_in_the_chip_game_paints_a_clear_seat_and_once_painted_saves_its_hearts():
    hand, rules = "6D AD 3H 4H 2S 3S 4S 5S 6S 7S", {"variant": "traditional"}
    # Seat 0 is painted in the second trick. In the third, seat 1 takes a heart or does not.
    plays = "2C 3C AC 4C  2D KD 3D 2H  4D QD {} 7D  KC 6C 7C"
    assert medium(hand, plays.format("8S"), rules=rules)[1] == "H"
    assert medium(hand, plays.format("5H"), rules=rules)[1] != "H"


def test_a_seat_that_is_out_favours_nobody():
    for view, _ in where(
        lambda view: view.rules.definition.unit == "chips" and len(view.legal) > 1, 60
    ):
        choices, seats = set(), view.rules.seats
        for step in range(1, seats):
            out = {view.seat, (view.seat + step) % seats}
            chips = tuple(0 if seat in out else 10 + 20 * seat for seat in range(seats))
            went_out = tuple(1 if seat in out else None for seat in range(seats))
            stacks = Stacks(view.rules, 1, chips, went_out=went_out)
            choices.add(pick("medium", replace(view, standing=stacks)))
        assert len(choices) == 1


@pytest.mark.parametrize(
    "rules", [Rules(), CHIPS, Rules(seats=3), Rules(seats=5)], ids=["points", "chips", "3", "5"]
)
@pytest.mark.parametrize(
    ("upper", "lower", "deals"), [("easy", "random", 10), ("medium", "easy", 30)]
)
@pytest.mark.slow
def test_the_ladder(upper, lower, deals, rules):
    deals += 10 * (rules is CHIPS)  # a round for chips says less about its players
    tally = Tally(Match((upper, lower), deals, rules, seed=1))
    for pair in play_match(tally.match):
        tally.add(pair)
    assert tally.margin > 2 * tally.standard_error


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_the_lowest_heart_is_not_passed_for_no_gain(level):
    view = read_request(
        {"ask": "pass", "seat": 0, "hand": "2C 3C 6C 6D 5H 6H 7H KH 2S 5S 6S 9S JS"}
    )
    assert parse_card("5H") not in choose(level, view, Random(1))
