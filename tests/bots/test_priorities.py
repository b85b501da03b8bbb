"""Plays that the state of the game calls for, whatever a player's estimates say."""

from dataclasses import replace

import pytest

from games.bots.knowledge.counting import Sight
from games.bots.tactics.priorities import keeping_the_game_alive
from games.rules import QUEEN_OF_SPADES

from .positions import pick, picked, queen_views, view_of

from_medium_up = pytest.mark.parametrize("level", ["medium", "hard", "expert"])
JACK = {"jack_of_diamonds": True}


def chances_to_end_the_game(own_total):
    """The last to play may give the queen to a seat that is just short of the target."""
    for view in queen_views():
        trick = view.board.trick
        if len(trick.cards) < 3 or QUEEN_OF_SPADES not in view.legal:
            continue
        if Sight(view).heads_trick(QUEEN_OF_SPADES) or view.rules.jack_of_diamonds:
            continue
        totals = [30] * 4
        totals[view.seat] = own_total
        totals[trick.winner] = 94 - view.board.points[trick.winner]
        yield replace(view, standing=replace(view.standing, totals=tuple(totals)))


@from_medium_up
def test_nobody_is_pushed_over_the_target_from_far_behind(level):
    views = list(chances_to_end_the_game(own_total=60))
    assert len(views) >= 20
    for view in views[:20]:
        assert pick(level, view) != (QUEEN_OF_SPADES,)


def test_the_leader_may_end_the_game():
    views = list(chances_to_end_the_game(own_total=0))
    assert views
    assert all(keeping_the_game_alive(Sight(view), view.legal) == view.legal for view in views)


@from_medium_up
def test_the_queen_goes_under_the_king_to_win_the_game(level):
    hand, plays = "2D AD 4H 5H 7H 2S 4S 7S 9S QS AS", "2C QC KC 4C 9D 8D 3D 4D KS"
    assert picked(level, view_of(hand, plays, totals=[8, 80, 50, 87])) == "QS"


@from_medium_up
def test_a_moon_that_is_nearly_shot_is_stopped_when_that_is_cheap(level):
    plays = "2C 6C JC 7C KC 4C QC TH JH KS 3H 9H AH TD 2H 7H KH TS 8H QH 5H 9D 6D"
    rules = JACK | {"passing": "rotate"}
    view = view_of(
        "2D 5D 7D KD 4H 6H 4S JS", plays, rules=rules, passed="8C 9C TC", received="7D 9H TH"
    )
    assert picked(level, view) == "6H"


@from_medium_up
def test_the_jack_does_not_go_under_the_ace_while_the_king_can(level):
    hand, plays = "KC JD KD KH AH 2S 6S 8S 9S TS QS AS", "2C QC 9C TC 4D AD"
    rules = JACK | {"passing": "rotate"}
    view = view_of(hand, plays, rules=rules, passed="8D JH QH", received="KH AH 9S")
    assert picked(level, view) == "KD"
