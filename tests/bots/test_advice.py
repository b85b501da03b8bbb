import json
import pickle
from random import Random

import pytest

from games.bots.advice import Advice, advise
from games.bots.estimates import Cause, Estimate
from games.bots.neural.allowed import allowed_cards
from games.bots.reasons import cards_named
from games.rules import IllegalMoveError, parse_cards
from games.rules.stored_messages import read_message, write_message
from games.words import Voice, say
from tests.rules.tables import ALL_NAMES

from .neural.rounds import QUEEN_DEAL, view_after
from .positions import where

VIEW = view_after(QUEEN_DEAL, "2C 6C 8C KC AS 2S 5S")  # it may play the 9, the 10 or the queen
QUEEN, TEN, NINE = map(parse_cards, ("QS", "TS", "9S"))


def made_up(cards, queen, hearts, error=0.1, chance=0.25):
    parts = {Cause.QUEEN: -13 * queen, Cause.HEARTS: -hearts}
    worth = sum(parts.values())
    return Estimate(cards, worth, -worth, error, 0, chance, 0, 0, hearts, queen=queen, parts=parts)


def advice_of(queen, others):
    return Advice(VIEW, (made_up(QUEEN, *queen), made_up(TEN, *others), made_up(NINE, *others)))


def test_the_reason_is_a_fact_about_the_largest_part_of_the_gap_and_its_figure():
    advice = advice_of((0, 2), (0.19, 3))
    assert say(advice.reason) == (
        "This gets rid of the queen of spades for good. "
        "The risk of ending with the queen is 0%, against 19% with the 9 of spades."
    )
    assert say(advice.why_not(NINE)) == (
        "The 9 of spades misses a sure chance to be rid of the queen of spades. "
        "The risk of ending with the queen is 19%, against 0% with the queen of spades."
    )
    assert cards_named(advice.why_not(NINE)) == NINE + QUEEN
    assert advice.is_mistake(NINE)
    assert "Expect 2.0 hearts this round, against 5.0" in say(
        advice_of((0, 2.0), (0.1, 5.0)).reason
    )


def test_a_chance_that_is_not_proved_is_never_rounded_to_a_certainty():
    assert "is 1%, against 99%" in say(advice_of((0.001, 2), (0.999, 2)).reason)


def test_the_game_is_the_reason_when_it_outweighs_the_points():
    advice = advice_of((0, 3, 0.1, 0.6), (0, 2, 0.1, 0.1))
    assert "winning the game is 60%, against 10%" in say(advice.reason, Voice(ALL_NAMES))


def test_noise_and_equal_cards_are_called_so():
    advice = advice_of((0, 2, 3), (0.19, 3, 3))
    assert say(advice.reason) == "This gets rid of the queen of spades for good."  # no figure
    assert not advice.is_mistake(NINE)
    assert "It makes no difference" in say(advice.favouring(TEN).why_not(NINE))


def test_a_card_that_may_not_be_played_has_no_answer():
    with pytest.raises(IllegalMoveError):
        advice_of((0, 2), (0.19, 3)).why_not(parse_cards("2C"))


def test_advice_at_every_kind_of_table_can_be_sent_stored_and_said():
    kinds = set()
    for view, _ in where(lambda view: view.board is None or view.legal, 50):
        if not view.standing.still_in[view.seat]:
            continue
        also = () if view.board else view.hand[:3]
        advice = pickle.loads(pickle.dumps(advise(view, Random(1), 0.05, also)))
        assert advice.cards[0] in (allowed_cards(view) if view.board else view.hand)
        assert not advice.is_mistake(advice.cards)
        for cards in [(card,) for card in view.legal] or [also]:
            why = advice.why_not(cards)
            assert read_message(json.loads(json.dumps(write_message(why)))) == why
            assert say(why, Voice(ALL_NAMES, view.seat)).endswith(".")
        best = advice.estimates[0]
        for each in advice.estimates:
            parts = sum(each.parts.values()) - sum(best.parts.values())
            assert parts == pytest.approx(each.worth - best.worth)
            assert (each.trick is None) == (view.board is None)
            assert (each.queen is None) == (view.rules.definition.unit == "chips")
        kinds.add((view.rules.seats, view.rules.variant))
    assert len(kinds) == 6
