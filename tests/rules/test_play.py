"""Passing, legal cards and the end of a round, with each house rule having its effect."""

from dataclasses import replace
from random import Random

import pytest

from games.rules import (
    DECK,
    Board,
    IllegalMoveError,
    MalformedError,
    Passing,
    Phase,
    Round,
    Rules,
    SeatView,
    deal,
    format_cards,
    opening_standing,
    parse_card,
    parse_cards,
)
from games.words import say

from .tables import CHIPS, NO_PASS, SUITS, any_rules, freak_deal, played_out, random_move, swept

CLEAN = "2C 3C 4C 5C"
QUEEN_PLAYED = f"{CLEAN} 6C QS 7C 8C"
HEART_PLAYED = f"{CLEAN} 6C 2H 7C 8C"


@pytest.mark.parametrize(
    ("rules", "plays", "hand", "legal"),
    [
        (Rules(), "", "2C AC 3D", "2C"),
        (Rules(), "2C", "9C KC 3D", "9C KC"),
        (Rules(), "2C", "3D 4H QS", "3D"),
        (Rules(), "2C", "4H QS", "4H QS"),
        (Rules(jack_of_diamonds=True), "2C", "JD 4H QS", "JD"),
        (Rules(first_trick_points=True), "2C", "3D 4H QS", "3D 4H QS"),
        (CHIPS, "2C", "3D 4H QS", "3D QS"),
        (replace(CHIPS, first_trick_points=True), "2C", "3D 4H", "3D 4H"),
        (Rules(), CLEAN, "3D 4H", "3D"),
        (Rules(), CLEAN, "4H 5H", "4H 5H"),
        (Rules(), CLEAN, "4H QS", "QS"),
        (Rules(), f"{CLEAN} 6C", "3D 4H QS", "3D 4H QS"),
        (Rules(), HEART_PLAYED, "3D 4H", "3D 4H"),
        (Rules(), QUEEN_PLAYED, "3D 4H", "3D"),
        (Rules(queen_breaks_hearts=True), QUEEN_PLAYED, "3D 4H", "3D 4H"),
        (replace(CHIPS, queen_breaks_hearts=True), QUEEN_PLAYED, "3D 4H", "3D"),
        (Rules(lead_hearts_any_time=True), CLEAN, "3D 4H", "3D 4H"),
        (Rules(lead_hearts_any_time=True), "", "2C 4H", "2C"),
        (replace(CHIPS, lead_hearts_any_time=True), CLEAN, "3D 4H", "3D 4H"),
    ],
)
def test_legal_cards(rules, plays, hand, legal):
    board = Board.replay(rules, 0, parse_cards(plays))
    assert format_cards(board.legal(parse_cards(hand))) == legal


@pytest.mark.parametrize(
    ("plays", "card", "reason"),
    [
        ("", "3D", "The 2 of clubs leads the first trick"),
        ("2C", "4H", "A heart cannot be played on the first trick"),
        ("2C", "QS", "The queen of spades cannot be played on the first trick"),
        (f"{CLEAN} 2D", "4H", "You must follow suit: play a diamond"),
        (CLEAN, "4H", "Hearts are not broken yet"),
        (CLEAN, "AS", "You do not hold the ace of spades"),
    ],
)
def test_a_refused_card_carries_its_reason(plays, card, reason):
    board = Board.replay(Rules(), 0, parse_cards(plays))
    assert say(board.objection(parse_cards("3D 4H QS"), parse_card(card))) == reason


@pytest.mark.parametrize(
    ("rules", "steps"),
    [
        (Rules(), [1, 3, 2, 0, 1]),
        (Rules(passing=Passing.NO_HOLD), [1, 3, 2, 1, 3]),
        (NO_PASS, [0] * 5),
        (CHIPS, [0] * 5),
    ],
)
def test_the_pass_travels_by_its_rule_and_the_two_of_clubs_then_leads(rules, steps):
    for number, step in enumerate(steps, start=1):
        round_ = Round.start(rules, number, SUITS)
        assert round_.phase is (Phase.PASS if step else Phase.PLAY)
        for seat in round_.to_act if step else ():
            round_ = round_.pass_cards(seat, SUITS[seat][:3])
        assert set(SUITS[0][:3]) <= set(round_.hands[step])
        assert (round_.to_act, round_.legal) == ((step,), (parse_card("2C"),))


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("2C 3C", "Pick three different"),
        ("2C 3C 3C", "Pick three different"),
        ("2C 3C 4C 5C", "Pick three different"),
        ("2C 3C 2D", "You do not hold the 2 of diamonds"),
    ],
)
def test_a_bad_pass_is_refused(cards, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        Round.start(Rules(), 1, SUITS).pass_cards(0, parse_cards(cards))


def test_moves_out_of_their_time_are_refused():
    passing = Round.start(Rules(), 1, SUITS).pass_cards(0, SUITS[0][:3])
    playing = Round.start(NO_PASS, 1, SUITS)
    for move, reason in [
        (lambda: passing.pass_cards(0, SUITS[0][3:6]), "already passed"),
        (lambda: passing.play(0, parse_card("2C")), "still being passed"),
        (lambda: playing.pass_cards(0, SUITS[0][:3]), "no pass in this round"),
        (lambda: playing.play(1, SUITS[1][0]), "not your turn"),
        (lambda: swept(Rules()).play(0, parse_card("2C")), "round is over"),
    ]:
        with pytest.raises(IllegalMoveError, match=reason):
            move()


def test_a_deal_must_be_the_whole_deck():
    with pytest.raises(MalformedError, match="dealt twice, to seat 0 and seat 1"):
        Round.start(Rules(), 1, [SUITS[0], SUITS[0], SUITS[2], SUITS[3]])
    assert sorted(card for hand in deal(Random(1)) for card in hand) == list(DECK)


def test_every_hand_has_a_legal_card_until_the_last_scoring_card_is_taken():
    rng, early = Random(2), 0
    for _ in range(150):
        rules = any_rules(rng)
        round_ = Round.start(rules, rng.randint(1, 4), freak_deal(rng, rules.seats))
        while round_.phase in (Phase.PASS, Phase.PLAY):
            if round_.board:
                assert round_.legal
                if not round_.board.trick.cards and round_.board.sweeper is None:
                    assert round_.rules.scoring_cards & set(sum(round_.hands, ()))
            round_ = random_move(round_, rng)
        assert not round_.rules.scoring_cards & set(sum(round_.hands, ()))
        assert not round_.board.trick.cards
        early += len(round_.board.tricks) < rules.hand_size
    assert early


def cards_within(value):
    """Every card that can be reached from a value, however it is nested."""
    if value in DECK:
        return {value}
    slots = getattr(value, "__slots__", ())
    parts = value if isinstance(value, tuple) else [getattr(value, name) for name in slots]
    return set().union(*map(cards_within, parts))


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_view_holds_no_hidden_card(seats):
    rng, rules = Random(3), Rules(seats=seats)
    for number in range(1, 5):
        round_ = Round.start(rules, number, deal(rng, seats))
        while round_.to_act:
            for seat in range(seats):
                view = SeatView.of(round_, opening_standing(rules), seat)
                played = round_.board.plays if round_.board else ()
                assert cards_within(view) == {*round_.dealt[seat], *round_.hands[seat], *played}
            round_ = random_move(round_, rng)


def test_a_round_can_be_rewound_to_any_card():
    rng = Random(4)
    round_, seen = Round.start(NO_PASS, 1, deal(rng)), []
    while round_.to_act:
        seen.append(round_)
        round_ = random_move(round_, rng)
    assert [round_.rewound(count) for count in range(len(seen))] == seen


def test_a_leader_said_to_take_the_rest_always_does():
    rng, claims = Random(5), 0
    for _ in range(60):
        round_ = Round.start(NO_PASS, 1, deal(rng))
        while round_.to_act and not round_.leader_takes_the_rest:
            round_ = random_move(round_, rng)
        rest = played_out(round_, rng).board.tricks[len(round_.board.tricks) :]
        assert all(trick.winner == round_.board.to_move for trick in rest)
        claims += len(rest) > 1
    assert claims
