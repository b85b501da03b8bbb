"""Records as the site writes them, as people save them, and broken."""

import gc
import io
import json
import re
import tracemalloc
from itertools import islice
from math import nan
from random import Random

import pytest

from games.rules import (
    HeartsError,
    Moon,
    Record,
    Round,
    Rules,
    read_record,
    read_records,
    write_record,
)
from games.rules.records.record import ROUND_KEYS

from .tables import NAMES, NO_PASS, SUITS, any_rules, random_game, swept

RULES = Rules(max_rounds=2)
CLEAN = write_record(RULES, ["Zoë", *NAMES[1:]], [r for _, r, _ in random_game(RULES, Random(1))])
LINE = json.dumps(CLEAN, ensure_ascii=False)
INDENTED = json.dumps(CLEAN, indent=2, ensure_ascii=False)
SUMMARY = read_record(CLEAN).summary()
SWEEP = write_record(NO_PASS, NAMES, [swept(NO_PASS)])
HANDS = SWEEP["rounds"][0]["hands"]


def read(data):
    records = read_records(io.BytesIO(data.encode() if isinstance(data, str) else data))
    return [record.summary() if isinstance(record, Record) else str(record) for record in records]


def test_a_record_replays_to_the_scores_of_its_game():
    rng = Random(7)
    for _ in range(40):
        rules = any_rules(rng)
        _, rounds, results = zip(*random_game(rules, rng), strict=True)
        record = read_record(
            json.loads(json.dumps(write_record(rules, "abcde"[: rules.seats], rounds)))
        )
        assert (record.rules, record.rounds, record.results) == (rules, rounds, results)
        assert record.summary()["finished"]


def respelt(spell):
    cards = r'"((?:[2-9TJQKA][CDHS] ?)+)"'
    return re.sub(cards, lambda m: json.dumps(spell(m[1]), ensure_ascii=False), LINE)


SAVED = {
    "indented": INDENTED,
    "tabs": json.dumps(CLEAN, indent="\t"),
    "unindented lines": json.dumps(CLEAN, indent=0),
    "sorted keys": json.dumps(CLEAN, indent=1, sort_keys=True),
    "crlf": INDENTED.replace("\n", "\r\n"),
    "cr": INDENTED.replace("\n", "\r"),
    "blank lines": "\n\n" + INDENTED.replace("\n", "\n\n") + "\n \n",
    "bom": LINE.encode("utf-8-sig"),
    "utf-16": INDENTED.encode("utf-16"),
    "utf-16-le": LINE.encode("utf-16-le"),
    "utf-16-be": LINE.encode("utf-16-be"),
    "utf-32": LINE.encode("utf-32"),
    "lower case": respelt(str.lower),
    "tens": respelt(lambda cards: cards.replace("T", "10")),
    "signs": respelt(lambda cards: cards.translate(str.maketrans("CDHS", "♣♦♥♠"))),
    "emoji": respelt(lambda cards: cards.replace("H", "♥\ufe0f")),
    "commas": respelt(lambda cards: cards.replace(" ", ", ")),
    "arrays": respelt(str.split),
    "a key of its own": json.dumps({"comment": "a good game", **CLEAN}, indent=2),
    "a key of its own in a round": json.dumps(
        {**CLEAN, "rounds": [{"note": "x", **round_} for round_ in CLEAN["rounds"]]}, indent=2
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_record_as_people_save_it_scores_like_a_clean_one(how):
    assert read(SAVED[how]) == [SUMMARY]


@pytest.mark.parametrize(
    "text",
    [
        f"{LINE}\n{LINE}\n",
        f"{INDENTED}\n{INDENTED}",
        f"{LINE}{LINE}",
        f"\ufeff{LINE}\r\n\r\n\ufeff{LINE}",
        json.dumps([CLEAN, CLEAN]),
        json.dumps([CLEAN, CLEAN], indent=2),
    ],
    ids=["lines", "indented", "joined", "two files joined", "array", "indented array"],
)
def test_a_file_of_several_records(text):
    assert read(text) == [SUMMARY, SUMMARY]


def sweep_with(**changes):
    return {**SWEEP, "rounds": [{**SWEEP["rounds"][0], **changes}]}


def test_an_unfinished_round_says_who_may_play_what():
    summary = read_record(sweep_with(plays="2C 2D")).summary()
    assert summary == {
        "rounds": [],
        "finished": False,
        "winners": [],
        "to_move": 2,
        "legal": HANDS[2],
    }
    passing = read_record(write_record(Rules(), NAMES, [Round.start(Rules(), 1, SUITS)]))
    assert (passing.summary()["to_move"], passing.summary()["legal"]) == (None, None)


def test_plays_after_the_end_and_rules_of_the_other_variant_are_ignored():
    longer = sweep_with(plays=SWEEP["rounds"][0]["plays"] + " 2C 3C")
    longer["rules"] = {"passing": "none", "ante": 3}
    assert read_record(longer).summary()["rounds"][0]["scores"] == [0, 26, 26, 26]


def renamed(given, key, to):
    return {to if name == key else name: value for name, value in given.items()}


@pytest.mark.parametrize("key", ["format", "rules", "players", "rounds", *ROUND_KEYS, "passing"])
def test_a_near_miss_of_a_key_is_refused_with_the_key_that_was_meant(key):
    record = CLEAN | {"rounds": [CLEAN["rounds"][0] | {"moon_choice": "others_add"}]}
    for typo in (key[:-1], key + "s", key[1] + key[0] + key[2:], key[:-1] + "z", key[:-1].upper()):
        changed = renamed(record, key, typo)
        if key in ROUND_KEYS:
            changed["rounds"] = [renamed(record["rounds"][0], key, typo)]
        elif key in record["rules"]:
            changed["rules"] = renamed(record["rules"], key, typo)
        place = "round 1: " if key in ROUND_KEYS else ""
        with pytest.raises(HeartsError, match=f"(?i)^{place}unknown .* '{typo}': .*mean '{key}'"):
            read_record(changed)


def test_other_programs_keys_are_ignored():
    extra = dict.fromkeys(("date", "event", "notes", "results", "scores", "player_ids", "seed"), 1)
    rounds = [each | extra | {"round": 1, "players": NAMES} for each in CLEAN["rounds"]]
    assert read_record(CLEAN | extra | {"rounds": rounds}) == read_record(CLEAN)


CHOOSES = {"passing": "none", "moon": Moon.SHOOTER_CHOOSES}


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ([], "a record must be a JSON object"),
        ({"rounds": []}, 'no "format"'),
        ({**SWEEP, "format": "hearts-record/2"}, "format must be hearts-record/1"),
        ({**SWEEP, "rules": {"jokers": True}}, "unknown rule 'jokers'"),
        ({**SWEEP, "rule": {"target": 50}}, "unknown key 'rule': did you mean 'rules'"),
        ({**SWEEP, "rules": {"target": 24}}, "target must be a whole number from 25 to 2,000"),
        ({**SWEEP, "rules": {"target": True}}, "target must be a whole number"),
        ({**SWEEP, "rules": {"moon": "blue"}}, "moon must be one of others_add"),
        ({**SWEEP, "rules": {"jack_of_diamonds": "maybe"}}, "must be true or false"),
        ({**SWEEP, "rules": {"variant": "traditional", "ante": 0}}, "ante must be"),
        (
            {**SWEEP, "players": ["a", "b"]},
            "players must be a list of 4, one for each seat: seat 2 has none",
        ),
        ({**SWEEP, "rounds": {}}, 'needs "rounds"'),
        ({**SWEEP, "rounds": [3]}, "round 1: a round must be a JSON object"),
        ({**SWEEP, "rules": {}}, "round 1: .* the pass of seat 0 is missing"),
        (sweep_with(hands=["2C 1X", *HANDS[1:]]), "round 1, hand of seat 0: '1X' is not a card"),
        (sweep_with(hands=["2C", *HANDS[1:]]), "round 1: seat 0 must be dealt 13 cards, not 1"),
        (sweep_with(hands=[HANDS[1], *HANDS[1:]]), "round 1: 2D is dealt twice"),
        (sweep_with(passes=["2C 3C 4C"] * 4), "round 1, pass of seat 0.*no pass in this round"),
        (sweep_with(plays="3C"), "round 1, trick 1, seat 0, card 3C: The 2 of clubs leads"),
        (sweep_with(plays="2C 2D 2H QS"), "trick 1, seat 3, card QS: .* on the first trick"),
        (sweep_with(plays="2C 2D 2H 2S 2C"), "trick 2, seat 0, card 2C: You do not hold"),
        (sweep_with(plays=7), "round 1: 7 is not a list of cards"),
        (sweep_with(moon_choice="others_add"), "round 1, moon_choice: There is no moon to choose"),
        (
            {**SWEEP, "rounds": sweep_with(plays="2C")["rounds"] * 2},
            "round 1: the plays stop in trick 1; only the last",
        ),
        (
            {**SWEEP, "rules": CHOOSES, "rounds": SWEEP["rounds"] * 2},
            "round 1: seat 0 shot the moon, and moon_choice is missing",
        ),
        ({**SWEEP, "rounds": SWEEP["rounds"] * 5}, "round 5: the game ended after round 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_record_names_the_place_and_the_cause(record, message):
    with pytest.raises(HeartsError, match=message):
        read_record(record)


BROKEN_LINES = {
    "cut off before its end": LINE[:-30],
    "line 2, column 1: not valid JSON": "hello",
    "given twice": '{"format": 1, "format": 2}',
    "target must be a whole number .* not nan": json.dumps({**CLEAN, "rules": {"target": nan}}),
    "over the limit of 2 MB": json.dumps({**CLEAN, "comment": "x" * 2_000_000}),
    "nested more than 16 levels": '{"format": ' + "[" * 100_000,
    "number is too long": '{"format": ' + "9" * 5000 + "}",
    "must be a JSON object, not 'text'": '"text"',
    "must be a JSON object, not 7": "7",
    "must be a JSON object, not \\[": "[1, 2]",
    'no "format"': '{"hands": []}',
}


@pytest.mark.parametrize("message", BROKEN_LINES)
def test_a_broken_line_hides_neither_neighbour(message):
    before, error, after = read(f"{LINE}\n{BROKEN_LINES[message]}\n{LINE}\n")
    assert before == after == SUMMARY
    assert re.search(message, error)


@pytest.mark.parametrize("data", [b"", b" \n\n", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_a_file_with_no_record_says_so(data):
    assert read(data) == ["the file holds no record"]


def test_a_record_that_is_not_unicode_is_refused_by_its_line_and_hides_no_other():
    lines = LINE.encode() + b"\n" + LINE.encode("cp1252") + b"\n" + LINE.encode()
    refusal = "line 2: the text is not UTF-8: save the file as UTF-8, and try again"
    assert read(lines) == [SUMMARY, refusal, SUMMARY]


def test_no_damage_gives_anything_but_a_message():
    rng, errors = Random(8), 0
    for _ in range(300):
        data = bytearray(rng.choice([LINE, INDENTED]).encode(rng.choice(["utf-8", "utf-16"])))
        start = rng.randrange(len(data))
        data[start : start + rng.choice([0, 1, 2, 40])] = rng.randbytes(rng.randint(0, 3))
        results = read(bytes(data))
        assert results
        errors += isinstance(results[0], str)
    assert errors > 200


def test_a_value_of_any_type_in_any_place_gives_a_record_or_a_message():
    odd = [None, True, -1, 1e308, "", "x", [], [None] * 4, [[1]] * 4, {}, {"a": {}}]
    first = CLEAN["rounds"][0]
    for value in odd:
        records = [
            *({**CLEAN, key: value} for key in CLEAN),
            *({**CLEAN, "rules": {key: value}} for key in CLEAN["rules"]),
            *({**CLEAN, "rounds": [{**first, key: value}]} for key in [*first, "moon_choice"]),
        ]
        assert len(read("\n".join(map(json.dumps, records)))) == len(records)


def peak_memory(path, count):
    path.write_text((json.dumps({**sweep_with(plays="2C"), "note": "x" * 20_000}) + "\n") * count)
    tracemalloc.start()
    try:
        with path.open("rb") as file:
            assert sum(isinstance(record, Record) for record in read_records(file)) == count
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_file_is_not_held_in_memory(tmp_path):
    # Python's own free lists add up to 0.7 MB, depending on when it last collected garbage.
    path = tmp_path / "long"
    assert peak_memory(path, 600) < path.stat().st_size / 10


def bytes_kept_for_each_record(reader, count=200):
    """How much more is held after reading `count` more records, in the middle of one file."""
    good, broken = (json.dumps(sweep_with(plays=plays)) for plays in ("2C 2D 2H 2S 3C", "3C"))
    # Lines of one buffer's length leave the buffers equally full at both measurements.
    lines = "".join(line.ljust(8191) + "\n" for line in (good, broken))
    records, held = reader(io.BytesIO(lines.encode() * count)), []
    tracemalloc.start()
    try:
        for wanted in (20, count):
            assert sum(isinstance(each, Record) for each in islice(records, wanted)) == wanted / 2
            gc.collect()  # This also empties Python's free lists, which would count as held.
            held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    return (held[1] - held[0]) / count


def test_no_memory_is_kept_for_a_record_that_has_been_read():
    def leaking_a_pointer(file):
        kept = []
        for record in read_records(file):
            kept.append(None)
            yield record

    leaked = bytes_kept_for_each_record(leaking_a_pointer)
    assert bytes_kept_for_each_record(read_records) < 4 < leaked
