"""Easy and Medium as partners. Seat 0 is to move, and seat 2 is its partner."""

import pytest

from games.rules import Rules

from .positions import pick, picked, play_rounds, view_of

PARTNERS = {"partners": True}
ALONE = PARTNERS | {"partner_moon": "alone"}
PARTNER_LEADS = "2C 3C AC 4C"  # opened by seat 0
OPPONENT_LEADS = "2C AC 3C 4C"  # seat 1 leads next

pytestmark = pytest.mark.parametrize("level", ["easy", "medium"])


def test_the_queen_goes_on_an_opponents_trick_and_not_on_the_partners(level):
    hand = "6C 7C 8C 9C TC 3H 4H 5H 6H 2S 3S QS"
    assert picked(level, view_of(hand, f"{OPPONENT_LEADS} AD 2D 3D", rules=PARTNERS)) == "QS"
    thrown = picked(level, view_of(hand, f"{OPPONENT_LEADS} 2D AD 3D", rules=PARTNERS))
    assert thrown[1] in "CS"
    assert thrown != "QS"


def test_the_queen_is_kept_from_the_partners_ace(level):
    view = view_of("6C 7C 8C 9C TC 3H 4H 5H 6H 2S 3S QS", f"{PARTNER_LEADS} AS 4S", rules=PARTNERS)
    assert picked(level, view) in ("2S", "3S")


def test_a_bonus_card_goes_on_the_partners_trick(level):
    hand, rules = "6C 7C 8C 9C TC 3H 4H 5H 2S 3S 4D TD", PARTNERS | {"values": {"TD": -10}}
    assert picked(level, view_of(hand, f"{OPPONENT_LEADS} 2D AD 3D", rules=rules)) == "TD"


def test_a_well_guarded_queen_is_not_passed_to_the_partner(level):
    hand, rules = "3C 9C KC 2D 8D QD 3H 4H 2S 3S 4S 5S QS", PARTNERS | {"first_pass": "across"}
    assert "QS" not in picked(level, view_of(hand, None, rules=rules))


def test_a_partners_moon_is_not_stopped(level):
    hearts = "AH 2H 3H 4H KH 5H 6H 7H"
    plays = f"{PARTNER_LEADS} {hearts} JH 8H"
    view = view_of(
        "6C 7C 8C 9C TC 2S 3S 4S 9H QH", plays, rules=ALONE | {"lead_hearts_any_time": True}
    )
    assert picked(level, view) == "9H"


@pytest.mark.parametrize("rules", [PARTNERS, ALONE], ids=["together", "alone"])
def test_the_other_sides_moon_is_stopped_with_a_heart_for_the_partner(level, rules):
    hearts = "AH 2H 3H 4H KH 5H 6H 7H"
    plays, rules = f"{OPPONENT_LEADS} {hearts} 2D AD 3D", rules | {"lead_hearts_any_time": True}
    assert picked(level, view_of("6C 7C 8C 9C TC 2S 3S 4S 5S 9H", plays, rules=rules)) == "9H"


@pytest.mark.slow
def test_no_penalty_goes_on_the_partners_trick_once_no_moon_is_possible(level):
    tried = 0
    for view, _ in play_rounds(lambda rng: Rules.from_dict(PARTNERS | {"target": 500}), 100):
        rules, board = view.rules, view.board
        if not (board and len(board.trick.cards) == rules.seats - 1):
            continue
        penalties = rules.penalty_cards
        scorers = {rules.side_of(s) for s, cards in enumerate(board.taken) if penalties & {*cards}}
        has_choice = penalties & {*view.legal} and {*view.legal} - penalties
        is_partners = board.trick.winner in rules.side_of(view.seat)
        if has_choice and is_partners and len(scorers) > 1:
            assert pick(level, view)[0] not in penalties, view
            tried += 1
    assert tried > 10
