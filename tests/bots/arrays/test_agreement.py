"""The property test that holds the arrays to `games.rules`, over every rule."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots.arrays.bits import cards_of, code_of, mask_of
from games.bots.arrays.stakes import stakes_of
from games.bots.arrays.tables import Tables
from games.bots.neural.position import Position
from games.rules import (
    DECK,
    MOON_CHOICES,
    FirstPass,
    Moon,
    Opening,
    PartnerMoon,
    Passing,
    Phase,
    Round,
    Rules,
    Scoreboard,
    SeatView,
    Stacks,
    Ties,
    Variant,
    opening_standing,
    settle,
)
from games.rules.options import RULE_KEYS
from tests.rules.tables import any_cards

SWITCH = (False, True)
CHOICES = {
    "variant": (Variant.BLACK_LADY,) * 3 + (Variant.TRADITIONAL,),
    "seats": (3, 4, 5, 6),
    "first_trick_points": SWITCH,
    "lead_hearts_any_time": SWITCH,
    "max_rounds": (None, None, 4, 9),
    "target": (25, 100, 2000),
    "passing": tuple(Passing),
    "first_pass": (FirstPass.LEFT, FirstPass.RIGHT),
    "moon": tuple(Moon),
    "jack_of_diamonds": SWITCH,
    "queen_breaks_hearts": SWITCH,
    "sun": SWITCH,
    "exact_target": SWITCH,
    "ties": tuple(Ties),
    "opening": tuple(Opening),
    "partners": (False, True, True),
    "partner_moon": tuple(PartnerMoon),
    "chips": (7, 20),
    "ante": (1, 5),
    "ante_doubles_every": (0, 1, 4),
}


def random_rules(rng):
    keys = {name: rng.choice(choices) for name, choices in CHOICES.items()}
    keys["partners"] &= keys["variant"] is Variant.BLACK_LADY and keys["seats"] % 2 == 0
    keys |= any_cards(rng, keys["seats"])
    assert set(keys) == set(RULE_KEYS), "add the new rule to CHOICES"
    return Rules.from_dict(keys)


def random_round(rules, number, rng):
    """The round before each card, and at its end. One seat often takes all or most tricks."""
    deck, strong = rng.sample(rules.deck, len(rules.deck)), rng.random() < 0.5
    if strong:
        deck.sort(key=lambda card: card.rank + rng.random() * 2)
    hands = [deck[at : at + rules.hand_size] for at in range(0, len(deck), rules.hand_size)]
    round_ = Round.start(rules, number, rng.sample(hands, len(hands)))
    while round_.phase is Phase.PASS:
        seat = round_.to_act[0]
        hand = sorted(round_.hands[seat], key=lambda card: card.rank)
        round_ = round_.pass_cards(seat, hand[:3])
    steps = [round_]
    while (round_ := steps[-1]).phase is Phase.PLAY:
        steps.append(round_.play(round_.to_act[0], rng.choice(round_.legal)))
    return steps


def random_standing(rules, rng):
    standing = opening_standing(rules)
    if isinstance(standing, Scoreboard):
        return replace(standing, rounds_played=rng.randrange(4))
    for _ in range(rng.randrange(6)):
        after = standing.pay(tuple(rng.choice((0, 1)) for _ in range(rules.seats))).after
        standing = standing if after.over else after
    return standing


def with_close_totals(standing, board, rng):
    """Totals from which this round often lands on the target, passes it, or ties the lead."""
    rules = standing.rules
    scores = standing.settle(board, Moon.OTHERS_ADD if rules.moon is Moon.SHOOTER_CHOOSES else None)
    ends = {side: rules.target + rng.choice((-9, -9, 0, 3)) for side in rules.sides}
    totals = (ends[rules.side_of(seat)] - score for seat, score in enumerate(scores.scores))
    return replace(standing, totals=tuple(totals))


def check_play(standing, steps):
    """The arrays offer the legal cards, and a view gives the state that playing on reaches."""
    tables = Tables.start([standing])
    tables.hands[0] = [mask_of(hand) for hand in steps[0].dealt]
    for cards in steps[0].passes:
        for card in cards or DECK[:3]:
            tables.advance(np.array([code_of(card)]))
    for round_ in steps:
        board = round_.board
        if board.cards_played:
            tables.advance(np.array([code_of(board.plays[-1])]))
        assert tuple(map(cards_of, tables.hands[0])) == round_.hands
        assert (tables.mover[0], tables.undecided()[0]) == (board.to_move, not board.finished)
        if not board.finished:
            assert cards_of(tables.legal()[0]) == round_.legal
        if not board.finished and board.cards_played % 7 == 0:
            seen = Position.of(SeatView.of(round_, standing, board.to_move)).tables
            assert seen.candidates() == tables.candidates()
            assert (seen.taken_by_side() == np.roll(tables.taken_by_side(), -board.to_move)).all()
    return tables


def check_points(standing, round_, payoff):
    """The scores are the same, and so are the totals and the end of the game that follow."""
    choices = MOON_CHOICES if round_.phase is Phase.MOON else [None]
    results = {(each := standing.settle(round_.board, c)).scores: each for c in choices}
    after = results[tuple(-payoff.gain[0])].after
    if after.over:
        sides = len(after.winners) / len(after.rules.side_of(0))
        expected = [(seat in after.winners) / sides for seat in range(after.rules.seats)]
    else:
        expected = stakes_of([after]).chances()[0]
        assert expected.min() > 0
    assert payoff.chance[0] == pytest.approx(expected, abs=0)


def check_chips(standing, round_, payoff):
    """The payouts are the same. A pool that stands is shared by the seats that play on."""
    result = settle(standing, round_)
    after, still_in = result.after, np.array(result.after.still_in)
    goes_on = after.rounds_played != after.rules.max_rounds
    shared = goes_on * after.pool * still_in / still_in.sum()
    assert payoff.gain[0] == pytest.approx(result.payouts + shared)
    if after.over:
        assert tuple(np.flatnonzero(payoff.chance[0])) == after.winners


def test_the_fast_copies_of_the_rules_agree_with_the_rules():
    rng, met = Random(1), set()
    rare = Rules.from_dict({"partners": True, "partner_moon": "alone", "sun": True})
    for rules in [*(random_rules(rng) for _ in range(200)), *[rare] * 20]:
        standing = random_standing(rules, rng)
        steps = random_round(rules, standing.rounds_played + 1, rng)
        last, tally = steps[-1], check_play(standing, steps).tally()
        if isinstance(standing, Stacks):
            check_chips(standing, last, stakes_of([standing]).settle(tally))
        else:
            standing = with_close_totals(standing, last.board, rng)
            check_points(standing, last, stakes_of([standing]).settle(tally))
            met |= {rules.moon} if tally.moon.any() else set()
            met |= {("sun", rules.partners, rules.partner_moon)} if tally.sun.any() else set()
            is_shared = rules.moon_points in tally.penalty and not tally.moon.any()
            met |= {"no moon alone"} if is_shared else set()
    suns = {("sun", False, PartnerMoon.TOGETHER), *(("sun", True, each) for each in PartnerMoon)}
    assert met == {*Moon, *suns, "no moon alone"}
