"""Hard and Expert play for their side's moon. Seat 0 is to move, and seat 2 is its partner."""

import pytest

from .positions import picked, view_of

TOGETHER = {"partners": True, "lead_hearts_any_time": True}
ALONE = TOGETHER | {"partner_moon": "alone"}
# The partner takes the first trick and then every heart, so only the queen is left.
HEARTS_TAKEN = "2C 3C AC 4C AH 2H 3H 4H KH 5H 6H 7H QH 8H 9H TH JH 2D 9C 3D"

pytestmark = pytest.mark.parametrize("level", ["hard", "expert"])


@pytest.mark.parametrize("rules", [TOGETHER, ALONE], ids=["together", "alone"])
def test_the_queen_goes_on_the_partners_trick_to_finish_the_moon(level, rules):
    view = view_of("5C 6C 7C 8C 2S 3S 4S QS", f"{HEARTS_TAKEN} AD 5D", rules=rules)
    assert picked(level, view) == "QS"


@pytest.mark.parametrize(("rules", "card"), [(TOGETHER, "AS"), (ALONE, "2S")])
def test_the_queen_is_taken_only_if_that_counts_for_the_partners_moon(level, rules, card):
    view = view_of("5C 6C 7C 8C 5D 6D 2S AS", f"{HEARTS_TAKEN} 5S QS", rules=rules)
    assert picked(level, view) == card


def test_a_partner_who_must_shoot_alone_is_not_overtaken(level):
    plays = "2C 3C AC 4C AS 2S 3S QS AH 2H 3H 4H KH 5H 6H 7H JH 8H"
    assert picked(level, view_of("5C 6C 7C 8C 9C 2D 4S 9H QH", plays, rules=ALONE)) == "9H"
