"""A round as a sequence of public events."""

from random import Random

import pytest

from games.rules import (
    Board,
    Moon,
    Round,
    Rules,
    Scoreboard,
    deal,
    opening_standing,
    parse_card,
    parse_cards,
    settle,
    story,
)
from games.rules.messages.message import Message

from .tables import CHIPS, NO_PASS, SUITS, board_with, played_out, random_move, swept

CLEAN = "2C 3C 4C 5C"


def told(round_):
    return list(story.of_round(opening_standing(round_.rules), round_))


def last_card_of(rules, plays):
    *earlier, card = parse_cards(plays)
    before = Board.replay(rules, 0, tuple(earlier))
    return list(story.of_card(before, card, before.after(card)))


def played(seat, code):
    return Message("played", seat=seat, card=parse_card(code))


def test_a_deal_names_its_round_and_follows_the_ante():
    assert list(story.of_deal(Scoreboard(Rules(), 2))) == [Message("dealt", round=3)]
    assert list(story.of_deal(opening_standing(CHIPS))) == [
        Message("anted", chips=(5, 5, 5, 5), pool=20, jack=False),
        Message("dealt", round=1),
    ]


@pytest.mark.parametrize(("number", "steps"), [(1, 1), (2, 3), (3, 2)])
def test_cards_change_hands_only_with_the_last_pass(number, steps):
    round_, events = Round.start(Rules(), number, SUITS), []
    for seat in (2, 0, 3, 1):
        round_ = round_.pass_cards(seat, SUITS[seat][:3])
        events += story.of_pass(seat, round_)
    passes = [Message("passed", seat=seat) for seat in (2, 0, 3, 1)]
    assert events == [*passes, Message("exchanged", direction=steps)]


def test_a_round_in_its_pass_tells_who_has_passed():
    round_ = Round.start(Rules(), 1, SUITS).pass_cards(2, SUITS[2][:3])
    assert told(round_) == [Message("dealt", round=1), Message("passed", seat=2)]
    assert told(Round.start(NO_PASS, 1, SUITS)) == [Message("dealt", round=1)]


@pytest.mark.parametrize(
    ("rules", "plays", "said"),
    [
        (Rules(), "6C 2H", True),
        (Rules(), "6C 2H 3H", False),
        (Rules(), "6C QS", False),
        (Rules(queen_breaks_hearts=True), "6C QS", True),
        (Rules(lead_hearts_any_time=True), "6C 2H", False),
    ],
)
def test_hearts_are_said_to_break_once_and_only_where_it_matters(rules, plays, said):
    assert last_card_of(rules, f"{CLEAN} {plays}")[1:] == [Message("hearts_broken")] * said


@pytest.mark.parametrize(
    ("rules", "points"), [(Rules(), 14), (Rules(jack_of_diamonds=True), 4), (CHIPS, 1)]
)
def test_a_trick_goes_to_its_winner_with_its_worth(rules, points):
    assert last_card_of(rules, f"{CLEAN} 6C 7D 8D 9D 2S 2H QS JD") == [
        played(2, "JD"),
        Message("gathered", seat=1, points=points),
    ]


def test_a_moon_is_told_once_though_play_goes_on_for_the_jack():
    rules = Rules(jack_of_diamonds=True)
    before = board_with(rules, "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", "", "", "")
    events = []
    for card in parse_cards("AS QS 2S 3S AD JD 2D 3D"):
        events += story.of_card(before, card, before := before.after(card))
    assert events[4:6] == [Message("gathered", seat=0, points=13), Message("moon", seat=0)]
    assert events[-1] == Message("gathered", seat=0, points=-10)


def test_every_heart_is_no_moon_in_chip_pool():
    assert [event.code for event in told(swept(CHIPS))[-4:]] == [
        "gathered",
        "paid",
        "all_hearts",
        "scored",
    ]


def test_a_round_is_not_scored_until_its_shooter_has_chosen():
    round_ = swept(Rules(moon=Moon.SHOOTER_CHOOSES))
    assert told(round_)[-1] == Message("moon", seat=0)
    assert told(round_.choose_moon(0, Moon.SHOOTER_SUBTRACTS))[-2:] == [
        Message("moon_shooter_subtracts", seat=0, points=26),
        Message("scored", round=1),
    ]


def test_an_early_end_is_told_with_its_count_of_tricks():
    rng, counts = Random(2), set()
    while not {12, 13} <= counts:
        round_ = played_out(Round.start(NO_PASS, 1, deal(rng)), rng)
        counts.add(count := len(round_.board.tricks))
        early = [event for event in told(round_) if event.code == "ended_early"]
        assert early == ([Message("ended_early", count=count)] if count < 13 else [])


@pytest.mark.parametrize("rules", [Rules(jack_of_diamonds=True), CHIPS])
def test_a_round_told_afterwards_is_what_was_told_move_by_move(rules):
    rng, standing = Random(1), opening_standing(rules)
    round_, live = Round.start(rules, 1, deal(rng)), list(story.of_deal(standing))
    while round_.to_act:
        assert told(round_) == live
        before, round_ = round_, random_move(round_, rng)
        if before.board:
            live += story.of_card(before.board, round_.board.plays[-1], round_.board)
        else:
            live += story.of_pass(before.to_act[0], round_)
    live += story.of_ending(standing, round_.board, settle(standing, round_))
    assert told(round_) == live
    assert tuple(event["card"] for event in live if event.code == "played") == round_.board.plays
    assert {event["card"] for event in live if "card" in event.params} == {*round_.board.plays}
