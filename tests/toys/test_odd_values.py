"""Other card values are scored, shown and explained truly, with no change to any page."""

import re
from dataclasses import replace

import pytest

from games.forms.rules import NewGameForm
from games.presenters import presenter_for
from games.rules import Board, Moon, Rules, Scoreboard, format_cards, parse_card, parse_cards
from games.services.modes import solo
from games.words import Voice, say
from tests.pad.steps import Phone
from tests.rules.tables import NAMES, board_with, swept
from tests.support.pages import TablePage
from tests.support.tables import step
from tests.support.text import text_of

HEARTS = "3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
BLACK_LADY_WORDS = re.compile(r"the queen(?! of)|Queen taken|all 13|13 points|scores 26")


def told(rules, *taken):
    before, board = Scoreboard(rules), board_with(rules, *taken)
    result = before.settle(board)
    return result.scores, presenter_for(rules).tell(result.events(before, board), Voice(NAMES))


def test_each_special_card_is_scored_and_named(odd_values):
    assert told(odd_values, "KS", "AS TD", HEARTS, "") == (
        (10, -1, 12, 0),
        (
            "South took the king of spades, 10 points.",
            "West took the ace of spades, 7 points.",
            "West took the 10 of diamonds, −8 points.",
        ),
    )


def test_a_moon_is_every_penalty_card_and_is_worth_their_sum(odd_values):
    scores, sentences = told(odd_values, f"{HEARTS} KS AS", "TD", "", "")
    assert scores == (0, 21, 29, 29)
    assert sentences[0] == "South took every penalty card, a moon: everyone else adds 29."
    sun = replace(odd_values, sun=True, moon=Moon.SHOOTER_SUBTRACTS)
    assert Scoreboard(sun).settle(swept(sun).board).scores == (-66, 0, 0, 0)


def test_only_penalty_cards_are_kept_off_the_first_trick(odd_values):
    board, hand = Board.replay(odd_values, 0, parse_cards("2C")), parse_cards("TD 2H 3H QS KS")
    assert format_cards(board.legal(hand)) == "TD 2H QS"
    refusal = say(board.objection(hand, parse_card("3H")))
    assert refusal == "The 3 of hearts cannot be played on the first trick"


def test_a_side_scores_and_shoots_together(monkeypatch):
    monkeypatch.setattr(Rules, "sides", ((0, 2), (1, 3)))
    assert told(Rules(), "2H", "", f"{HEARTS} QS", "")[0] == (0, 26, 0, 26)
    assert told(Rules(), "2H", "QS", HEARTS, "")[0] == (13, 13, 13, 13)


def test_the_form_and_the_list_of_rules_give_its_values(odd_values):
    assert "The others add 29" in str(NewGameForm(rules=odd_values, level="easy")["moon"])
    assert presenter_for(odd_values).rule_lines[2:] == (
        "A moon gives everyone else 29",
        "The 10 of diamonds scores −8",
        "The 2 of hearts scores 0",
        "The queen of spades scores 0",
        "The king of spades scores 10",
        "The ace of spades scores 7",
    )


@pytest.mark.usefixtures("transactional_db")
def test_a_game_is_played_and_no_page_speaks_of_black_ladys_values(odd_values, ann, ann_client):
    rules = replace(odd_values, max_rounds=1)
    token = solo.start_solo_game(player=ann, level="medium", game_rules=rules).token
    while (page := TablePage(token, ann)).table.game.is_open:
        step(token)
    assert sum(page.table.latest_standing.totals) in (29 - 8, 3 * 29 - 8)
    assert "the 10 of diamonds, −8 points" in page.text("sheet")
    paths = [f"/learn/rules/?game={token}", f"/games/{token}/summary/", "/history/statistics/"]
    lesson, summary, statistics = (text_of(ann_client.get(path)) for path in paths)
    assert "10 points for the king of spades" in lesson
    assert "0 points for the 2 of hearts" in lesson
    assert "each of the others scores 29" in lesson
    assert "Moons shot" in statistics
    assert not BLACK_LADY_WORDS.findall(f"{page.text('sheet')} {lesson} {summary} {statistics}")


@pytest.mark.usefixtures("db")
def test_a_pad_asks_for_its_cards(odd_values, client):
    phone = Phone.start(client, variant=odd_values.variant)
    assert "Leave 2♥ out of the number of hearts. The hearts must make 12." in phone.read()
    refused = text_of(phone.add((13, 0, 0, 0), KS=0, TD=1))
    assert "from 0 to 12" in refused
    assert "Say who took the ace of spades." in text_of(phone.add((12, 0, 0, 0), KS=0, TD=1))
    phone.add((12, 0, 0, 0), KS=0, AS=0, TD=1)
    assert phone.totals == (0, 21, 29, 29)
