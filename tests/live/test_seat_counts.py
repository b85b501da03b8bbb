"""What the regions show at three and five seats, and of a sun, a halved total and a tie."""

import re

import pytest

from games.rules import Moon, Passing, Rules, Ties
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core.reading import load_table
from games.views.review.frames import frames_of
from tests.live.test_regions import held, html, in_phase, text
from tests.support.people import person
from tests.support.tables import ONE_SUIT_EACH, hands, move, play_until, solo_game

pytestmark = pytest.mark.django_db(transaction=True)

# Seat 0 takes every trick, and the others run out of hearts before it runs out of clubs.
SUN_AT_THREE = hands(
    "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC JD QD KD AD",
    "2H 3H 4H 5H 6H 7H 8H 2S 3S 4S 5S 6S 7S 3D 4D 5D 6D",
    "9H TH JH QH KH AH QS 8S 9S TS JS KS AS 7D 8D 9D TD",
)


@pytest.mark.parametrize(("seats", "cards"), [(3, 17), (5, 10)])
def test_a_table_has_a_plate_for_each_seat_and_no_more(seats, cards):
    token = solo_game(rules=Rules(seats=seats), seed=1)
    plates = [bool(html(token, f"plate_{index}")) for index in range(5)]
    assert plates == [index < seats for index in range(5)]
    assert len(held(token)) == cards


def test_the_table_says_why_a_round_goes_on_and_offers_the_sun_at_its_worth():
    rules = Rules(seats=3, passing=Passing.NONE, moon=Moon.SHOOTER_CHOOSES, sun=True)
    token = solo_game(rules=rules, deals={1: SUN_AT_THREE})
    assert "for a sun" not in text(token, "status")
    table = play_until(token, lambda table: table.round.board.shooter is not None)
    assert table.phase == "play"
    for viewer in (0, None):
        assert "Playing on for a sun" in text(token, "status", viewer)
    play_until(token, in_phase("moon"))
    assert "for a sun" not in text(token, "status")
    for words in ("You took every trick too", "Add 52 to the others", "Subtract 52 from mine"):
        assert words in text(token, "sheet")


def test_the_moons_choice_and_the_sheet_tell_of_a_halved_total():
    rules = Rules(passing=Passing.NONE, moon=Moon.SHOOTER_CHOOSES, target=26, exact_target=True)
    token = solo_game(ann := person(), rules, deals={1: ONE_SUIT_EACH})
    play_until(token, in_phase("moon"))
    assert text(token, "sheet").count("halves the total to 13") == 3
    move(token, ann, "others_add")
    assert load_table(token).phase == "score"
    assert text(token, "sheet").count("halves the total to 13") == 3


def test_the_sheet_tells_of_a_tie_that_is_played_out():
    rules = Rules(passing=Passing.NONE, moon=Moon.SHOOTER_ADDS, target=26, ties=Ties.PLAY_ON)
    token = solo_game(rules=rules, deals={1: ONE_SUIT_EACH})
    play_until(token, in_phase("score"))
    assert "are tied for first place, so the game goes on" in text(token, "sheet")


def test_the_reviews_last_caption_tells_of_a_moon_once():
    token = solo_game(rules=Rules(passing=Passing.NONE, max_rounds=1), deals={1: ONE_SUIT_EACH})
    played = FinishedRounds(play_until(token).game).round(1)
    assert len(re.findall("moon", frames_of(played, "ABCD")[-1].caption)) == 1
