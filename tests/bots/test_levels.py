"""What every level must do, and the blunders that none may make."""

import subprocess
import sys
from random import Random

import pytest

from games.bots import LEVELS, choose
from games.rules import QUEEN_OF_SPADES, IllegalMoveError, SeatView, Suit
from tests.support.server import ROOT

from .positions import pick, positions, queen_views, redealt, where

every_level = pytest.mark.parametrize("level", LEVELS)


def no_moon(view):
    """Two seats have penalty cards, so no moon can explain a play."""
    penalties = view.rules.penalty_cards
    return view.board and sum(bool(penalties & set(cards)) for cards in view.board.taken) > 1


def takes_queen(view, card):
    return QUEEN_OF_SPADES in view.board.after(card).taken[view.seat]


@every_level
def test_every_choice_is_legal(level):
    for view, round_ in positions()[:150]:
        cards = pick(level, view)
        if view.board:
            (card,) = cards
            assert card not in round_.play(view.seat, card).hands[view.seat]
        else:
            assert round_.pass_cards(view.seat, cards).passes[view.seat]


@every_level
def test_a_forced_move_is_answered(level):
    for view, _ in where(lambda view: len(view.legal) == 1, 200):
        assert pick(level, view) == view.legal


@every_level
def test_no_points_on_the_first_trick(level):
    def tempted(view):
        if not view.board or view.board.tricks or view.rules.first_trick_points:
            return False
        held = set(view.hand)
        void = all(card.suit is not Suit.CLUBS for card in held)
        return void and held & view.rules.penalty_cards and held - view.rules.penalty_cards

    for view, _ in where(tempted, 15):
        assert pick(level, view)[0] not in view.rules.penalty_cards


@every_level
def test_the_last_to_play_ducks_the_queen(level):
    last = [view for view in queen_views() if len(view.board.trick.cards) == 3]
    views = [view for view in last if len({takes_queen(view, card) for card in view.legal}) == 2]
    assert len(views) >= 30
    for view in views[:30]:
        assert not takes_queen(view, pick(level, view)[0])


@every_level
def test_the_queen_goes_under_the_ace_or_king(level):
    spades = [view for view in queen_views() if view.board.trick.led is Suit.SPADES]
    views = [v for v in spades if QUEEN_OF_SPADES in v.hand and v.board.trick.best.rank > 12]
    assert len(views) >= 20
    for view in views[:20]:
        assert pick(level, view) == (QUEEN_OF_SPADES,)


@every_level
def test_no_lead_of_a_suit_that_nobody_else_holds_while_points_are_out(level):
    def dead(view, card):
        return view.rules.value(card) >= 0 and all(c.suit is not card.suit for c in view.unseen)

    def has_the_choice(view):
        if not no_moon(view) or view.board.trick.cards:
            return False
        points_out = view.rules.penalty_cards & set(view.unseen)
        return points_out and len({dead(view, card) for card in view.legal}) == 2

    for view, _ in where(has_the_choice, 30):
        assert not dead(view, pick(level, view)[0])


@every_level
def test_a_choice_never_changes_when_the_hidden_cards_are_dealt_differently(level):
    rng, compared = Random(2), 0
    for position in where(lambda view: len(view.legal) != 1, 40):
        if other := redealt(position, rng):
            view = position.view
            assert pick(level, SeatView.of(other, view.standing, view.seat)) == pick(level, view)
            compared += 1
    assert compared > 25


def test_an_unknown_level_or_a_seat_out_of_turn_is_refused():
    view, round_ = where(lambda view: view.board, 1)[0]
    with pytest.raises(ValueError, match="there is no level 'protocol'"):
        choose("protocol", view, Random())
    with pytest.raises(IllegalMoveError, match="not your turn"):
        choose("easy", SeatView.of(round_, view.standing, (view.seat + 1) % 4), Random())


def test_the_rule_based_levels_and_the_reasons_load_no_numpy():
    modules = "games.bots.levels.easy, games.bots.levels.medium, games.bots.reasons"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
