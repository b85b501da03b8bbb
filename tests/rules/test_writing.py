"""Cards, rules and records as they are written, and the exact words for what is wrong with them."""

import io
import json

import pytest

from games.rules import (
    CHIP_PRESETS,
    DECK,
    HeartsError,
    Moon,
    Phase,
    Round,
    Rules,
    format_cards,
    opening_standing,
    parse_card,
    parse_cards,
    read_record,
    read_records,
    write_record,
)
from games.rules.errors import quoted

from .tables import NAMES, NO_PASS, SUITS, swept

HANDS = list(map(format_cards, SUITS))
BARE = {"format": "hearts-record/1", "rounds": [{"hands": HANDS}]}
LINE = json.dumps(BARE)
CHOOSES = Rules.from_dict({"passing": "none", "moon": "shooter_chooses"})


def with_round(**changes):
    return {**BARE, "rounds": [{"hands": HANDS, **changes}]}


def complaint(read, *given):
    with pytest.raises(HeartsError) as raised:
        read(*given)
    return str(raised.value)


def problems(text):
    """For each record of a file: what is wrong with it, or None."""
    found = read_records(io.BytesIO(text.encode()))
    return [str(each) if isinstance(each, HeartsError) else None for each in found]


def test_cards_are_named_and_numbered_in_the_order_of_the_deck():
    assert [card.rank_name for card in SUITS[0][-5:]] == ["10", "jack", "queen", "king", "ace"]
    assert [card.index for card in DECK] == list(range(52))


def test_cards_may_have_a_space_inside_or_semicolons_between():
    assert (parse_card("q ♠"), *parse_cards("2C;3C")) == parse_cards("QS 2C 3C")
    assert "is not a card" in complaint(parse_card, "QX")


def test_rules_may_be_written_as_words():
    given = {"Variant": "Black Lady", "jack-of-diamonds": "True", "moon": " no - score "}
    assert Rules.from_dict(given) == Rules(jack_of_diamonds=True, moon=Moon.NO_SCORE)


def test_every_rule_is_written_down_even_at_its_default():
    shared = {"first_trick_points": False, "lead_hearts_any_time": False, "max_rounds": None}
    points = {"target": 100, "jack_of_diamonds": False, "queen_breaks_hearts": False}
    assert Rules().to_dict().items() >= (shared | points).items()
    chips = [rules.to_dict() for rules in CHIP_PRESETS.values()]
    assert [(each["chips"], each["ante_doubles_every"]) for each in chips] == [(20, 4), (50, 0)]


@pytest.mark.parametrize(
    ("rule", "least"), [("chips", 1), ("ante", 1), ("ante_doubles_every", 0), ("max_rounds", 1)]
)
def test_a_number_is_taken_up_to_each_end_of_its_range(rule, least):
    for number in (least, 10_000):
        assert getattr(Rules.from_dict({"variant": "traditional", rule: number}), rule) == number
    for number in (least - 1, 10_001):
        assert complaint(Rules.from_dict, {"variant": "traditional", rule: number}) == (
            f"the rule {rule} must be a whole number from {least} to 10,000, not {number}"
        )


def test_a_game_for_points_starts_from_nothing_and_only_such_a_game_is_rated():
    assert opening_standing(Rules()).totals == (0, 0, 0, 0)
    chips = Rules.from_dict({"variant": "traditional"})
    assert (Rules().definition.can_be_rated, chips.definition.can_be_rated) == (True, False)


def test_phases_keep_the_names_that_pages_and_stored_turns_use():
    assert list(Phase) == ["pass", "play", "moon", "score"]


def test_a_record_needs_only_its_format_and_its_hands():
    for record in map(read_record, (BARE, with_round(passes=[None] * 4))):
        assert (record.rules, record.players) == (Rules(), ("south", "west", "north", "east"))
        assert record.rounds == (Round.start(Rules(), 1, SUITS),)


def test_a_record_keeps_its_players_and_the_shooters_choice():
    undecided = swept(CHOOSES)
    chosen = undecided.choose_moon(0, Moon.SHOOTER_SUBTRACTS)
    written = json.loads(json.dumps(write_record(CHOOSES, NAMES, [chosen])))
    record = read_record(written)
    assert (record.players, record.rounds) == (NAMES, (chosen,))
    assert chosen.rewound(52) == undecided


def test_a_moon_with_no_choice_to_make_awaits_nobody():
    assert swept(NO_PASS).to_act == ()


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"rounds": []}, 'it has no "format": "hearts-record/1"'),
        ({**BARE, "format": "pgn"}, "the format must be hearts-record/1, not 'pgn'"),
        ({**BARE, "rules": 7}, "the rules must be an object, not 7"),
        ({**BARE, "rules": {"jokers": 2}}, "there are variant, seats, "),
        (
            {**BARE, "rules": {"passing": "up"}},
            "one of rotate, no_hold, none, left, right, not 'up'",
        ),
        ({**BARE, "players": [1, 2, 3, 4]}, "players must be "),
        (with_round(hands=7), "round 1: hands must be a list"),
        (with_round(passes=7), "round 1: passes must be a list"),
        (with_round(passes=["", "ZZ", "", ""]), "round 1, pass of seat 1: 'ZZ' is not a card"),
        (with_round(passes=HANDS), "pass of seat 0, cards 2C 3C 4C 5C 6C: Pick three"),
        (with_round(plays="2C"), "(this round passes left)"),
        (with_round(moon_choice="both"), "moon_choice: 'both' is not others_add or shooter_"),
        ({**BARE, "rounds": BARE["rounds"] * 2}, "round 1: the pass of seat 0 is missing; only"),
        (
            {**with_round(plays="ZZ"), "rules": {"passing": "none"}},
            "round 1, trick 1, seat 0: 'ZZ' is not a card",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_complaint_repeats_what_was_given_and_what_was_wanted(record, words):
    assert words in complaint(read_record, record)


def test_a_wrong_deal_is_described():
    assert complaint(Round.start, Rules(), 1, SUITS[:3]) == "a deal has 4 hands, not 3"
    doubled = [*SUITS[:3], (*SUITS[3][:-1], SUITS[3][0])]
    assert complaint(Round.start, Rules(), 1, doubled) == "2S is dealt twice, to seat 3"


def test_long_input_is_quoted_in_forty_characters():
    assert quoted("x" * 38) == f"'{'x' * 38}'"
    assert quoted("x" * 39) == f"'{'x' * 36}..."


def test_an_error_raised_with_plain_words_reads_as_them():
    assert str(HeartsError("plain words")) == "plain words"


def nested(levels):
    return '{"note": ' + "[" * (levels - 1) + "]" * (levels - 1) + ", " + LINE[1:]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        (nested(16), None),
        (nested(17), "line 2: the record is nested more than 16 levels deep"),
        (nested(100_000), "line 2: the record is nested more than 16 levels deep"),
        ('{"format": ' + "9" * 5000 + "}", "line 2: a number is too long"),
        ('{"a": 1, "a": 2}', "line 2: the key 'a' is given twice, with different values"),
        ('{"format":', "line 2: not valid JSON: the record is cut off before its end"),
        (
            '{"format": hearts-record/1}',
            "line 2, column 12: not valid JSON: expecting value at 'hearts-recor'",
        ),
        (
            '{"format": "a\tb"}',
            "line 2, column 14: not valid JSON: invalid control character at 'b\"}'",
        ),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_files_problem_is_told_with_its_line(line, problem):
    assert problems(f"{LINE}\n{line}\n{LINE}") == [None, problem, None]


def test_a_file_that_holds_only_a_broken_record_is_not_called_empty():
    assert problems('{"format": "hea') == [
        "line 1, column 12: not valid JSON: unterminated string at '\"hea'"
    ]
    assert problems('{"format":') == [
        "line 1: not valid JSON: the record is cut off before its end"
    ]


@pytest.mark.parametrize("lines", [1, 2])
def test_a_record_may_have_two_million_bytes_over_all_its_lines(lines):
    def of_size(size):
        start = "{" + " " * 1_000_000 + "\n" * (lines - 1)
        return start + LINE[1:].rjust(size - len(start))

    assert problems(f"{LINE}\n{of_size(2_000_000)}") == [None, None]
    too_big = "line 2: the record is over the limit of 2 MB"
    assert problems(f"{LINE}\n{of_size(2_000_001)}") == [None, too_big]


def test_a_list_may_have_a_record_on_each_line():
    assert problems(f"[\n{LINE},\n{LINE}\n]") == [None, None]


def test_a_record_is_found_after_a_cut_one_even_if_indented_or_in_capitals():
    for start in ('  {"format"', '  {"FORMAT"'):
        cut, whole = problems('{"format": [\n' + LINE.replace('{"format"', start))
        assert ("cut off" in cut, whole) == (True, None)
    assert problems('{"format": [\n{"note": 1, ' + LINE[1:])[1:] == [None]
