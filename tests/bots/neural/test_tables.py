from random import Random

import numpy as np
import pytest

from games.bots.arrays import bits
from games.bots.arrays.tables import Tables
from games.bots.neural.context import Style, describe
from games.bots.neural.features import Sight
from games.bots.neural.position import Position, cards_of, code_of, mask_of, stakes_of
from games.rules import Round, SeatView

from .rounds import QUEEN_DEAL, random_moves, random_standing, view_after


def start(round_: Round) -> Tables:
    rules = round_.rules
    return Tables.start(
        np.array([[mask_of(hand) for hand in round_.dealt]]),
        pass_offset=rules.pass_offset(round_.number),
        queen_counts=not rules.for_chips,
        jack_counts=rules.jack_of_diamonds,
        first_trick_points=rules.first_trick_points,
        queen_breaks_hearts=rules.queen_breaks_hearts,
        lead_hearts_any_time=rules.lead_hearts_any_time,
        sun=rules.sun,
    )


def in_step(seed: int):
    """A random round before each card and at its end, with the arrays at the same point."""
    rng = Random(seed)
    standing = random_standing(rng)
    rounds = [each for each in random_moves(standing, rng) if each.board]
    tables = start(rounds[0])
    for cards in rounds[0].passes:
        for card in cards or rounds[0].dealt[0][:3]:
            tables.advance(np.array([code_of(card)]))
    for round_ in rounds:
        for card in round_.board.plays[tables.step :]:
            tables.advance(np.array([code_of(card)]))
        yield standing, round_, tables


@pytest.mark.parametrize("seed", range(40))
def test_the_arrays_follow_the_rules(seed):
    for _, round_, tables in in_step(seed):
        assert tuple(map(cards_of, tables.hands[0])) == round_.hands
        assert tables.mover[0] == round_.board.to_move
        assert tables.undecided()[0] != round_.board.finished
        if not round_.board.finished:
            assert cards_of(tables.legal()[0]) == round_.legal
    hearts, queen, jack, _ = tables.haul()
    assert tuple((hearts + 13 * queen - 10 * jack)[0]) == round_.board.points


def policy_inputs(tables, context):
    sight = Sight(tables, context, np.array([0]))
    return sight.position().tolist(), sight.cards(*bits.members(tables.candidates())).tolist()


@pytest.mark.parametrize("seed", range(12))
def test_a_view_gives_the_inputs_of_training_so_they_hold_nothing_hidden(seed):
    for standing, round_, tables in in_step(seed):
        if round_.board.finished or round_.board.cards_played % 3:
            continue
        context = describe(tables, stakes_of(standing), np.full((1, tables.seats), Style.WINNER))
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
