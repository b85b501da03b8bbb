import pytest

from games.bots.estimates import Cause
from games.bots.review import judging
from games.bots.review.ideas import Idea, idea_of, stored_cause
from games.rules import parse_cards
from games.rules.messages.message import Message
from tests.bots.positions import view_of

DEALT = "3C 6C 9C JC 4D TD 5S 6S KS AS 2H 6H AH"
LOW_SPADES, KING = (f"2D 9D KD 3S 6S 9S {top} 2H 7H TH QH AH" for top in ("JS", "KS"))
LEADING = "2C 9C AC 5C"
# Seat 0 plays last, and seat 2 is winning the second trick.
DIAMOND_LED, CLUB_LED = "2C 9C 5C 4C 4D TD 7D", "2C 9C 5C 4C 6C KC 3C"
CHIPS, PARTNERS = {"variant": "traditional"}, {"partners": True}


def idea(hand, plays, played, better, cause, rules=None):
    return idea_of(view_of(hand, plays, rules=rules), *map(parse_cards, (played, better)), cause)


@pytest.mark.parametrize(
    ("mistake", "expected"),
    [
        ((DEALT, None, "3C 6C 2H", "KS AS AH", Cause.QUEEN), Idea.PASSING),
        ((DEALT, None, "9C JC AH", "4D TD AH", Cause.HEARTS), Idea.VOIDS),
        ((LOW_SPADES, LEADING, "KD", "JS", Cause.QUEEN), Idea.FLUSHING),
        ((LOW_SPADES, LEADING, "KD", "JS", None), Idea.FLUSHING),
        ((KING, LEADING, "3S", "9D", Cause.QUEEN), Idea.QUEEN),
        ((KING, LEADING, "KD", "9D", Cause.HEARTS), Idea.COUNTING),
        ((KING, LEADING, "2D", "KD", Cause.HEARTS), Idea.EXIT_CARDS),
        ((KING, DIAMOND_LED, "KD", "9D", Cause.HEARTS), Idea.DUCKING),
        ((KING, DIAMOND_LED, "2D", "9D", Cause.QUEEN), Idea.DUCKING),
        ((KING, DIAMOND_LED, "2D", "KD", Cause.HEARTS), Idea.EXIT_CARDS),
        ((KING, CLUB_LED, "AH", "KS", Cause.QUEEN), Idea.QUEEN),
        ((KING, CLUB_LED, "9D", "KD", Cause.HEARTS), Idea.VOIDS),
        ((KING, CLUB_LED, "AH", "7H", Cause.MOON_AGAINST), Idea.STOPPING),
        ((KING, CLUB_LED, "AH", "2H", Cause.MOON), Idea.SHOOTING),
        ((KING, CLUB_LED, "AH", "KD", Cause.HEARTS, PARTNERS), Idea.PARTNERS),
        ((KING, DIAMOND_LED, "9D", "KD", None, {"values": {"TD": -10}}), Idea.BONUS_CARDS),
        ((KING, DIAMOND_LED, "KD", "9D", Cause.CLEAR, CHIPS), Idea.DUCKING),
        ((KING, CLUB_LED, "AH", "KD", Cause.STANDS, CHIPS), Idea.POOL),
        ((KING, LEADING, "KD", "3S", None, {"values": {"QS": 0}}), Idea.COUNTING),
    ],
)
def test_a_mistake_has_the_idea_that_a_teacher_would_name(mistake, expected):
    assert idea(*mistake) is expected


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("figure_moon_against", Cause.MOON_AGAINST),
        ("solved_moon", Cause.MOON),
        ("solved_hearts", Cause.QUEEN),
        ("figure_points_behind", None),
    ],
)
def test_an_earlier_releases_explanation_gives_the_cause(code, cause):
    assert stored_cause(Message("why", first=Message("why_worse"), second=Message(code))) is cause


def test_the_search_finds_a_thrown_queen_to_be_about_the_queen():
    view = view_of("2D 9D KD 3S 6S QS 2H 7H TH QH AH 4H", "2C 9C 5C 4C 4S JS 7S")
    decision = judging.judge(view, parse_cards("QS"))
    assert decision.idea is Idea.QUEEN
    assert judging.Decision.from_dict(decision.to_dict()).idea is Idea.QUEEN
