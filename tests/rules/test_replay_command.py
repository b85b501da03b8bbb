import json
import os
import subprocess
from random import Random

import pytest
from django.core.management import call_command

from games.rules import Moon, Round, Rules, write_record
from tests.support.server import HEARTS, PATIENCE, ROOT, environment

from .tables import CHIPS, NAMES, NO_PASS, SUITS, random_game, swept

SWEEP = write_record(NO_PASS, NAMES, [swept(NO_PASS)])


@pytest.fixture
def replay(tmp_path, capsys):
    def run(records, *flags, path=tmp_path / "games.jsonl"):
        if records:
            path.write_text("\n".join(map(json.dumps, records)))
        try:
            call_command("replay", str(path), *flags)
        except SystemExit as stop:
            return stop.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run


def test_json_has_a_line_for_each_record_and_a_broken_one_sets_the_status(replay):
    chips = write_record(CHIPS, NAMES, [swept(CHIPS)])
    status, out, _ = replay([SWEEP, {**SWEEP, "rules": {"trumps": 1}}, chips], "--json")
    first, second, third = map(json.loads, out.splitlines())
    assert status == 1
    assert first["rounds"] == [{"scores": [0, 26, 26, 26], "totals": [0, 26, 26, 26]}]
    assert "unknown rule 'trumps'" in second["error"]
    assert third["rounds"] == [
        {"ante": 5, "hearts": [13, 0, 0, 0], "result": "jack", "chips": [15] * 4, "pool": 20}
    ]


@pytest.mark.parametrize(
    ("rules", "round_", "text"),
    [
        (Rules(target=25), swept(Rules(target=25)), "South shot the moon\nSouth wins."),
        (Rules(jack_of_diamonds=True), swept(NO_PASS), "South took the jack of diamonds"),
        (Rules(moon=Moon.NO_SCORE, max_rounds=1), swept(NO_PASS), "North and East share the win"),
        (Rules(moon=Moon.SHOOTER_CHOOSES), swept(NO_PASS), "South is to choose how the moon"),
        (Rules(), Round.start(NO_PASS, 1, SUITS), "South is to play, and may play 2C"),
        (CHIPS, swept(CHIPS), "jack: South took all 13 hearts"),
        (Rules.from_dict({"variant": "traditional", "chips": 1}), swept(CHIPS), " 1 chip each"),
    ],
)
def test_the_score_sheet_explains_itself(replay, rules, round_, text):
    record = write_record(rules, NAMES, [round_])
    record["rules"]["passing"] = "none"
    status, out, _ = replay([record])
    assert status == 0
    assert text in out


@pytest.mark.parametrize(
    ("partner_moon", "shooter"), [("together", "South + North"), ("alone", "South")]
)
def test_the_score_sheet_of_partners_has_a_column_for_each_side(replay, partner_moon, shooter):
    keys = {"partners": True, "partner_moon": partner_moon, "target": 26, "exact_target": True}
    _, out, _ = replay([{**SWEEP, "rules": SWEEP["rules"] | keys | {"max_rounds": 1}}])
    assert [" ".join(line.split()) for line in out.splitlines()[1:]] == [
        "Round South + North West + East",
        (
            f"1 0 (0) 13 (26) {shooter} shot the moon; "
            "West + East landed on the target, so the total is halved"
        ),
        "South + North win.",
    ]


def test_the_score_sheet_shows_every_round_of_a_chip_game(replay):
    game = random_game(CHIPS, Random(1))
    _, out, _ = replay([write_record(CHIPS, NAMES, [round_ for _, round_, _ in game])])
    rows = out.splitlines()[2:-1]
    for row, (_, _, result) in zip(rows, game, strict=True):
        assert tuple(map(int, row.split()[2:10:2])) == result.after.chips
        assert result.outcome in row


def test_names_cannot_control_the_terminal(replay):
    _, out, _ = replay([{**SWEEP, "players": ["\x1b[2Jx", "a\nb\x9b", "\u202eevil", "\ud800"]}])
    assert all(line.isprintable() for line in out.split("\n"))
    assert len(out.splitlines()) == 4


@pytest.mark.parametrize(("name", "cause"), [("gone", "No such file"), (".", "it is a folder")])
def test_a_file_that_cannot_be_read(replay, tmp_path, name, cause):
    status, _, err = replay([], path=tmp_path / name)
    assert status == 1
    assert cause in err


def run_alone(tmp_path, text, stdout=subprocess.PIPE, **settings):
    return subprocess.run(
        [*HEARTS, "replay", "-"],
        input=text.encode(),
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=environment(tmp_path / "data", **settings),
        timeout=PATIENCE,
        check=False,
    )


def test_standard_input_on_an_ascii_terminal_with_no_database(tmp_path):
    record = json.dumps({**SWEEP, "players": ["Zoë", "李", "c", "d"]})
    done = run_alone(tmp_path, record, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Zo? shot the moon" in done.stdout
    assert not (tmp_path / "data").exists()


def test_a_closed_pipe_is_no_error_to_report(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        done = run_alone(tmp_path, json.dumps(SWEEP), stdout=closed)
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_example_in_the_docs_gives_the_output_shown(replay):
    blocks = (ROOT / "docs/records.md").read_text(encoding="utf-8").split("```json\n")[1:]
    record, shown = (json.loads(block.split("```")[0]) for block in blocks[:2])
    assert json.loads(replay([record], "--json")[1]) == shown
