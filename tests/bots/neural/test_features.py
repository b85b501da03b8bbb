from random import Random

import numpy as np
import pytest

from games.bots.arrays import bits
from games.bots.arrays.bits import cards_of, code_of, mask_of
from games.bots.arrays.stakes import stakes_of
from games.bots.arrays.tables import Tables
from games.bots.neural.context import Style, context_of
from games.bots.neural.features import Features
from games.bots.neural.position import Position
from games.rules import SeatView

from .rounds import QUEEN_DEAL, random_moves, random_standing, view_after


def in_step(seed: int):
    """A random round before each card and at its end, with the arrays at the same point."""
    rng = Random(seed)
    standing = random_standing(rng)
    rounds = [each for each in random_moves(standing, rng) if each.board]
    tables = Tables.start([standing])
    tables.hands[0] = [mask_of(hand) for hand in rounds[0].dealt]
    for cards in rounds[0].passes:
        for card in cards or rounds[0].dealt[0][:3]:
            tables.advance(np.array([code_of(card)]))
    for round_ in rounds:
        for card in round_.board.plays[tables.step :]:
            tables.advance(np.array([code_of(card)]))
        yield standing, round_, tables


def policy_inputs(tables, context):
    features = Features(tables, context, np.array([0]))
    return [each.tolist() for each in features.policy_input(*bits.members(tables.candidates()))]


@pytest.mark.parametrize("seed", range(12))
def test_a_view_gives_the_inputs_of_training_so_they_hold_nothing_hidden(seed):
    for standing, round_, tables in in_step(seed):
        if round_.board.finished or round_.board.cards_played % 3:
            continue
        context = context_of(
            tables, stakes_of([standing]), np.full((1, tables.seats), Style.WINNER)
        )
        position = Position.of(SeatView.of(round_, standing, round_.board.to_move))
        assert policy_inputs(position.tables, position.context) == policy_inputs(tables, context)


@pytest.mark.parametrize(
    ("plays", "candidates"),
    [
        ("2C", "7C AC"),
        ("2C AC 8C JC 5S", "TS QS"),  # the queen is never one of a run
        ("2C AC 8C JC 5S QS", "JS AS"),  # the card to beat splits a run
    ],
)
def test_touching_cards_are_one_candidate(plays, candidates):
    found = cards_of(Position.of(view_after(QUEEN_DEAL, plays)).tables.candidates()[0])
    assert " ".join(card.code for card in found) == candidates
