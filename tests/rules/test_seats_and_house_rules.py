"""Three and five seats, and the rules `sun`, `exact_target`, `ties` and `first_pass`."""

import json
import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.rules import (
    DECK,
    HEARTS,
    MalformedError,
    Moon,
    Passing,
    Phase,
    Round,
    Rules,
    Scoreboard,
    Stacks,
    Ties,
    deal,
    format_cards,
    opening_standing,
    read_record,
    settle,
    story,
    write_record,
)

from .tables import any_rules, board_with, played_out, random_game, swept

ALL_HEARTS = format_cards(sorted(HEARTS))


@pytest.mark.parametrize(
    ("seats", "left_out", "each", "opens"), [(3, "2D", 17, "2C"), (5, "2C 2D", 10, "3C")]
)
def test_the_deck_fits_the_table(seats, left_out, each, opens):
    hands = deal(Random(1), seats)
    assert [len(hand) for hand in hands] == [each] * seats
    assert format_cards(sorted(set(DECK).difference(*hands))) == left_out
    round_ = Round.start(Rules(seats=seats, passing=Passing.NONE), 1, hands)
    assert format_cards(round_.legal) == opens


@pytest.mark.parametrize(
    ("given", "offsets"),
    [
        ({"seats": 3}, [1, 2, 0, 1]),
        ({"seats": 5}, [1, 4, 0, 1]),
        ({"seats": 5, "passing": "no_hold"}, [1, 4, 1, 4]),
        ({"first_pass": "Across"}, [2, 0, 1, 3]),
        ({"seats": 3, "first_pass": "hold"}, [0, 1, 2, 0]),
        ({"passing": "none", "first_pass": "right"}, [0, 0, 0, 0]),
    ],
)
def test_the_pass_goes_round_its_cycle(given, offsets):
    rules, rng = Rules.from_dict(given), Random(1)
    for number, offset in enumerate(offsets, start=1):
        round_ = played_out(Round.start(rules, number, deal(rng, rules.seats)), rng)
        assert round_.received(offset) == round_.passes[0]
        assert len(round_.passes[0]) == (3 if offset else 0)


@pytest.mark.parametrize(
    ("moon", "scores"),
    [
        (Moon.OTHERS_ADD, (-10, 52, 52, 52)),
        (Moon.SHOOTER_SUBTRACTS, (-62, 0, 0, 0)),
        (Moon.SHOOTER_ADDS, (42, 0, 0, 0)),
        (Moon.NO_SCORE, (0, 0, 0, 0)),
    ],
)
def test_a_sun_scores_the_moon_twice_and_the_jack_once(moon, scores):
    round_ = swept(Rules(sun=True, moon=moon, jack_of_diamonds=True))
    assert settle(opening_standing(round_.rules), round_).scores == scores


def a_moon_with_tricks_to_spare(rules, last_club):
    """Seat 0 draws the queen and every heart with its clubs, and keeps a trick or two to play."""
    hands = [
        f"2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC {last_club}",
        "2H 3H 4H 5H 6H 7H 3D 4D 5D 6D 7D 8D 9D",
        "8H 9H TH JH QH KH AH TD JD QD KD AD 2S",
        f"QS 3S 4S 5S 6S 7S 8S 9S TS JS KS AS {'2D' if last_club == 'AC' else 'AC'}",
    ]
    rounds = [{"hands": hands}]
    (round_,) = read_record({"format": "hearts-record/1", "rules": rules, "rounds": rounds}).rounds
    while round_.phase is Phase.PLAY:
        card = max(round_.legal, key=lambda card: (round_.rules.value(card), -card.index))
        round_ = round_.play(round_.to_act[0], card)
    return round_, settle(opening_standing(round_.rules), round_)


def test_only_a_sun_still_in_reach_keeps_a_round_going():
    plain, result = a_moon_with_tricks_to_spare({"passing": "none"}, "AC")
    assert (len(plain.board.tricks), result.scores) == (8, (0, 26, 26, 26))
    sun, result = a_moon_with_tricks_to_spare({"passing": "none", "sun": True}, "AC")
    assert (len(sun.board.tricks), result.scores) == (13, (0, 52, 52, 52))
    codes = [event.code for event in story.of_round(opening_standing(sun.rules), sun)]
    assert codes.count("moon") == codes.count("sun") == 1
    assert "ended_early" not in codes


def test_a_sun_is_judged_by_every_trick():
    rng, seen = Random(8), Counter()
    rules = Rules(seats=3, sun=True, passing=Passing.NONE)
    by_rank = sorted(rules.deck, key=lambda card: card.rank)
    for _ in range(60):
        cards = sorted(by_rank, key=lambda card: card.rank + rng.gauss(0, 0.8))
        round_ = played_out(Round.start(rules, 1, [cards[:17], cards[17:34], cards[34:]]), rng)
        tricks, result = round_.board.tricks, settle(opening_standing(rules), round_)
        if result.shooter is not None:
            every = [trick.winner for trick in tricks] == [result.shooter] * 17
            assert max(result.scores) == (52 if every else 26)
            seen[every] += 1
    assert seen[True]
    assert seen[False]


def scored(totals, rounds_played=3, **rules):
    """After a round in which seat 0 took the queen and seat 1 the hearts."""
    before = Scoreboard(Rules(**rules), rounds_played, totals)
    board = board_with(before.rules, "QS", ALL_HEARTS, "", "")
    result = before.settle(board)
    return result, [event.code for event in result.events(before, board)]


def test_a_total_exactly_on_the_target_is_halved_before_the_end_is_judged():
    result, told = scored((62, 10, 20, 30), target=75, exact_target=True)
    assert result.to_dict() == {"scores": [13, 13, 0, 0], "totals": [37, 23, 20, 30]}
    assert not result.after.over
    assert "halved" in told
    for result, told in (
        scored((63, 10, 20, 30), target=75, exact_target=True),
        scored((62, 10, 20, 30), target=75),
    ):
        assert result.after.over
        assert "halved" not in told


@pytest.mark.parametrize(
    ("totals", "rules", "over"),
    [
        ((90, 7, 20, 30), {"ties": Ties.PLAY_ON}, False),
        ((90, 7, 20, 30), {}, True),
        ((90, 7, 20, 30), {"ties": Ties.PLAY_ON, "max_rounds": 4}, True),
        ((90, 17, 20, 30), {"ties": Ties.PLAY_ON}, True),  # a tie for second place
    ],
)
def test_a_tie_for_first_place_is_played_out(totals, rules, over):
    result, told = scored(totals, **rules)
    assert result.after.over == over
    assert ("playing_off" in told) == (not over)


def test_a_chosen_moon_never_ends_a_game_that_the_shooter_would_lose():
    rng, rules = Random(3), Rules(moon=Moon.SHOOTER_CHOOSES, target=50, exact_target=True)
    for _ in range(300):
        standing = Scoreboard(rules, 2, tuple(rng.choice((0, 10, 24, 30, 49)) for _ in range(4)))
        board = board_with(rules, f"QS {ALL_HEARTS}", "", "", "")
        after = standing.settle(board, standing.best_moon_choice(board)).after
        assert not after.over or 0 in after.winners


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_any_game_conserves_cards_and_chips_ends_and_replays(seats):
    rng = Random(seats)
    for _ in range(25):
        rules = any_rules(rng, seats)
        game = random_game(rules, rng)
        for _, round_, result in game:
            assert sorted(round_.board.plays + sum(round_.hands, ())) == list(rules.deck)
            assert {len(trick.cards) for trick in round_.board.tricks} == {seats}
            if isinstance(result.after, Stacks):
                assert sum(result.after.chips) + result.after.pool == seats * rules.chips
        rounds = [round_ for _, round_, _ in game]
        record = read_record(json.loads(json.dumps(write_record(rules, "abcde"[:seats], rounds))))
        assert list(record.results) == [result for _, _, result in game]
        assert record.standing.winners
        assert pickle.loads(pickle.dumps(round_)).board.tricks[-1].seats == seats


def test_a_new_rule_is_written_only_when_it_is_in_use():
    plain = Rules().to_dict()
    assert not {"seats", "sun", "exact_target", "ties", "first_pass"} & {*plain}
    assert replace(Rules(), seats=5, sun=True).to_dict() == plain | {"seats": 5, "sun": True}


def hands_of(seats):
    return [format_cards(hand) for hand in deal(Random(1), seats)]


@pytest.mark.parametrize(
    ("rules", "hands", "message"),
    [
        ({"seats": 5}, hands_of(4), "round 1: hands must be a list of 5, .*seat 4 has none"),
        ({"seats": 3}, hands_of(4), "round 1: hands must be a list of 3, .*there is no seat 3"),
        (
            {"seats": 3},
            [*hands_of(3)[:2], "2D" + hands_of(3)[2][2:]],
            "round 1: seat 2 is dealt 2D, which is left out of the deck at 3 seats",
        ),
        ({"seats": 5, "first_pass": "across"}, [], "round 1 cannot pass 'across': with 5 seats"),
        ({"passing": "no_hold", "first_pass": "hold"}, [], "must be one of left, right, across"),
        ({"seats": 7}, [], "the rule seats must be a whole number from 3 to 6"),
    ],
)
def test_a_record_that_does_not_fit_its_table_is_told_why(rules, hands, message):
    with pytest.raises(MalformedError, match=message):
        read_record({"format": "hearts-record/1", "rules": rules, "rounds": [{"hands": hands}]})
