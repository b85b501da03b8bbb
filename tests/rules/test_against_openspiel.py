"""OpenSpiel is an independent implementation: every legal card and every score must agree."""

from random import Random

import pyspiel
import pytest

from games.rules import DECK, Phase, Round, Rules, deal, opening_standing, settle

from .tables import freak_deal

ACTION = {card: 4 * (card.rank - 2) + "CDHS".index(card.suit) for card in DECK}


def their_game(rules):
    return pyspiel.load_game(
        "hearts",
        {
            "no_pts_on_first_trick": not rules.first_trick_points,
            "must_break_hearts": not rules.lead_hearts_any_time,
            "qs_breaks_hearts": rules.queen_breaks_hearts,
            "jd_bonus": rules.jack_of_diamonds,
        },
    )


def play_both(game, rules, hands, rng):
    ours = Round.start(rules, rng.randint(1, 4), hands)
    theirs = game.new_initial_state()
    theirs.apply_action(ours.direction)
    for cards in zip(*ours.dealt, strict=True):
        for card in cards:
            theirs.apply_action(ACTION[card])
    for seat in range(4) if ours.direction else ():
        picked = rng.sample(ours.hands[seat], 3)
        ours = ours.pass_cards(seat, picked)
        for card in picked:
            theirs.apply_action(ACTION[card])
    while ours.phase is Phase.PLAY:
        legal, seat = ours.legal, ours.board.to_move
        assert seat == theirs.current_player()
        assert sorted(map(ACTION.get, legal)) == theirs.legal_actions(), str(theirs)
        card = rng.choice(legal)
        ours = ours.play(seat, card)
        theirs.apply_action(ACTION[card])
    while not theirs.is_terminal():  # it plays on when no scoring card is left
        theirs.apply_action(theirs.legal_actions()[0])
    return settle(opening_standing(rules), ours), [26 - reward for reward in theirs.returns()]


@pytest.mark.parametrize(
    ("house_rules", "deals"),
    [
        ({}, 600),
        ({"first_trick_points": True}, 200),
        ({"lead_hearts_any_time": True}, 200),
        ({"queen_breaks_hearts": True}, 200),
        ({"jack_of_diamonds": True}, 300),
    ],
    ids=str,
)
def test_legal_cards_and_scores_agree(house_rules, deals):
    rules, rng, moons = Rules(**house_rules), Random(1), 0
    game = their_game(rules)
    for number in range(deals):
        hands = deal(rng) if number % 3 else freak_deal(rng)
        result, their_scores = play_both(game, rules, hands, rng)
        moons += result.shooter is not None
        assert list(result.scores) == their_scores
    assert moons
