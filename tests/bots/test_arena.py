"""`hearts arena`, with real engines in processes of their own."""

import json
import os
import shlex
import signal
import statistics
import subprocess
import sys

import psutil
import pytest
from django.core.management import CommandError, call_command

from games.bots.arena import Match, play_match
from games.rules import DECK, NAMED_GAMES, Rules, opening_standing, read_records
from tests.support.server import HEARTS, PATIENCE, ROOT, environment


@pytest.fixture
def arena(capsys):
    def run(*args):
        try:
            call_command("arena", "--jobs=1", "--seed=1", "--json", *map(str, args))
        except CommandError as error:
            result = json.loads(capsys.readouterr().out or "{}")
            return {**result, "raised": str(error)}
        return json.loads(capsys.readouterr().out)

    return run


def saved(path):
    with path.open("rb") as file:
        return list(read_records(file))


def engine(*words):
    return "cmd:" + shlex.join(map(str, words))


def example_engine():
    page = (ROOT / "docs/engines.md").read_text(encoding="utf-8")
    return page.split("```python\n")[1].split("```")[0]


def test_the_same_player_on_both_sides_comes_out_level(arena):
    result = arena("easy", "Easy", "--deals", 8)
    assert (result["deals"], result["margin"], result["standard_error"]) == (8, 0, 0)
    assert result["players"][0]["think_ms_p99"] > 0


@pytest.mark.parametrize(
    "rules",
    [
        {"target": 25, "max_rounds": 1, "moon": "shooter_chooses"},
        {"passing": "no_hold", "jack_of_diamonds": True},
        {"passing": "none"},
    ],
    ids=str,
)
def test_the_figures_agree_with_the_saved_records(arena, tmp_path, rules):
    path = tmp_path / "games"
    result = arena(
        "shooter", "random", "--deals=14", "--records", path, "--rules", json.dumps(rules)
    )
    records, gaps, moons = saved(path), [], 0
    for one, swapped in zip(records[::2], records[1::2], strict=True):
        assert one.players == swapped.players[::-1] == ("shooter", "random") * 2
        assert [r.dealt for r in one.rounds] == [r.dealt for r in swapped.rounds]
        for first, second in zip(one.results, swapped.results, strict=True):
            ours = sum(first.scores[::2] + second.scores[1::2])
            gaps.append((sum(first.scores + second.scores) - 2 * ours) / 4)
            moons += (first.shooter in (0, 2)) + (second.shooter in (1, 3))
    assert len(gaps) == 14
    assert result["margin"] == pytest.approx(statistics.mean(gaps), abs=1e-3)
    assert result["standard_error"] == pytest.approx(statistics.stdev(gaps) / 14**0.5, abs=1e-3)
    assert result["players"][0]["moons_shot"] == result["players"][1]["moons_conceded"] == moons > 0


def test_the_chip_game_is_measured_in_chips(arena, tmp_path):
    rules = '{"variant": "traditional"}'
    result = arena("easy", "random", "--deals=9", "--rules", rules, "--records", tmp_path / "games")
    gap = sum(
        chips if name == "easy" else -chips
        for record in saved(tmp_path / "games")
        for name, chips in zip(record.players, record.standing.chips, strict=True)
    )
    assert result["measure"] == "chips a round"
    assert result["margin"] == pytest.approx(gap / 36, abs=1e-3)


def test_whole_games_are_measured_in_games_won(arena, tmp_path):
    rules = '{"target": 25}'
    result = arena("easy", "random", "--games=6", "--rules", rules, "--records", tmp_path / "games")
    shares = [
        statistics.mean(record.players[seat] == "easy" for seat in record.standing.winners)
        for record in saved(tmp_path / "games")
    ]
    assert len(shares) == 12
    assert result["players"][0]["mean"] == pytest.approx(statistics.mean(shares), abs=1e-3)


def test_the_number_of_jobs_changes_nothing(arena, tmp_path):
    for jobs in (1, 2):
        arena("easy", "random", "--deals=7", f"--jobs={jobs}", "--records", tmp_path / str(jobs))
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text() != ""


def test_our_engine_plays_as_its_level_does(arena):
    result = arena("medium", engine(*HEARTS, "engine", "--level", "medium"), "--deals=4")
    assert (result["deals"], result["margin"], result["error"]) == (4, 0, None)


@pytest.mark.parametrize("rules", ["{}", '{"variant": "traditional"}'])
def test_the_engine_in_the_docs_plays_a_match(arena, rules):
    assert len(example_engine().splitlines()) <= 20
    player = engine(sys.executable, "-c", example_engine())
    result = arena(player, "random", "--deals=30", "--rules", rules)
    assert (result["deals"], result["error"]) == (30, None)


def failing(fault):
    """The example engine, until it is asked to pass in the third deal."""
    loop = "    request = json.loads(line)\n"
    assert loop in example_engine()
    code = example_engine().replace(loop, f"{loop}    if request['round'] == 3: {fault}\n")
    return engine(sys.executable, "-u", "-c", code)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("""print('{"cards": "2C"}')""", "answered 2C, which is illegal: Pick three"),
        ("""print('{"cards": "ZZ"}')""", "answered illegally: 'ZZ' is not a card"),
        ("""print('{"error": "lost"}')""", "answered with the error 'lost'"),
        ("print('[]')", 'which has no "cards"'),
        ("print('thinking')", "answered 'thinking', which is not JSON"),
        ("sys.exit(3)", "exited with status 3"),
    ],
)
def test_a_faulty_engine_is_named_and_the_results_are_kept(arena, tmp_path, fault, message):
    result = arena("easy", failing(fault), "--deals=9", "--records", tmp_path / "games")
    assert result["raised"].startswith("deal 3, seat 1: cmd:")
    assert message in result["raised"].rpartition("flush=True)")[2]
    assert result["deals"] == 2
    assert [len(record.results) for record in saved(tmp_path / "games")] == [2, 2]


def test_a_hanging_engine_is_ended(arena, tmp_path):
    hangs = f"cmd:echo $$ > {shlex.quote(str(tmp_path / 'pid'))}; exec sleep 60"
    result = arena("easy", hangs, "--deals=1", "--timeout=0.2")
    assert "did not answer within the timeout of 0.2 s" in result["raised"]
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))


def test_ctrl_c_keeps_the_results_and_leaves_no_process(tmp_path):
    player = engine(sys.executable, "-c", example_engine())
    with subprocess.Popen(
        [*HEARTS, "arena", "easy", player, "--deals=5000", "--jobs=2", "--records", tmp_path / "r"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=environment(tmp_path),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        assert process.stderr.readline().startswith("deal 1 of 5000")
        os.killpg(process.pid, signal.SIGINT)
        # Workers and engines share these pipes, which close only when all of them have gone.
        out, err = process.communicate(timeout=PATIENCE)
    assert process.returncode == 130
    assert "Margin of easy over cmd:" in out
    assert "Traceback" not in err
    assert saved(tmp_path / "r")[0].results


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["easy", "wizard", "--deals=1"], "there is no player 'wizard': use easy, medium"),
        (["easy", "cmd:", "--deals=1"], "must be followed by the command"),
        (["easy", "easy", "--deals=0"], "must be a whole number from 1 to 1,000,000"),
        (["easy", "easy", "--deals=1", "--timeout=nan"], "must be above 0"),
        (["easy", "easy", "--deals=1", "--rules=chips"], "must be JSON"),
        (["easy", "easy", "--deals=1", '--rules={"a": 1}'], "unknown rule 'a'"),
        (["easy", "easy", "--deals=1", "--records=."], "cannot write ."),
    ],
)
def test_bad_arguments(arena, args, message):
    assert message in arena(*args)["raised"]


@pytest.mark.parametrize("seats", [3, 5])
def test_an_engine_that_knows_only_the_legal_cards_can_play(tmp_path, seats):
    script = tmp_path / "first.py"
    script.write_text(
        "import json, sys\n"
        "for line in sys.stdin:\n"
        "    asked = json.loads(line)\n"
        "    cards = asked['legal'][:2] if asked['ask'] == 'play' else asked['hand'][:8]\n"
        "    print(json.dumps({'cards': cards}), flush=True)\n"
    )
    match = Match((f"cmd:{sys.executable} {script}", "easy"), 3, Rules(seats=seats))
    assert [len(pair.rounds[1][0].dealt) for pair in play_match(match)] == [seats] * 3


def test_a_player_alone_is_compared_with_the_other_in_the_same_seat():
    match = Match(("random", "medium"), 4, Rules(seats=5), alone=True)
    assert (match.names(0), match.names(1)) == (["random", *["medium"] * 4], ["medium"] * 5)
    for pair in play_match(match):
        own = [
            opening_standing(match.rules).settle(rounds[0].board).scores[0]
            for rounds in pair.rounds
        ]
        assert pair.scores == pytest.approx(own)


@pytest.mark.parametrize(
    ("seats", "flags", "first", "second"),
    [(4, [], "ABAB", "BABA"), (6, [], "ABBABB", "BAABAA"), (6, ["--alone"], "ABBABB", "BBBBBB")],
)
def test_partners_are_the_same_player(arena, tmp_path, seats, flags, first, second):
    rules = json.dumps({"partners": True, "seats": seats, "max_rounds": 2})
    path, letters = tmp_path / "games", {"medium": "A", "random": "B"}
    result = arena("medium", "random", "--games=3", "--rules", rules, "--records", path, *flags)
    records = saved(path)
    assert ["".join(map(letters.get, each.players)) for each in records] == [first, second] * 3
    won = [
        statistics.fmean(each.players[seat] == "medium" for seat in each.standing.winners)
        for each in records
    ]
    assert result["players"][0]["mean"] == pytest.approx(sum(won) / (3 if flags else 6), abs=1e-4)


def test_single_deals_use_the_tables_deck_and_every_first_leader(arena, tmp_path):
    rules = NAMED_GAMES["black_maria"].to_dict()
    arena("easy", "random", "--deals=3", "--records", tmp_path / "f", "--rules", json.dumps(rules))
    openers = [[each.board.opener for each in record.rounds] for record in saved(tmp_path / "f")]
    assert openers == [[0, 1, 2]] * 2


@pytest.mark.parametrize(("value", "all_kept"), [(10, True), (100, False)])
def test_saved_deals_replay_at_high_card_values(arena, tmp_path, value, all_kept):
    rules = json.dumps({"values": {card.code: value for card in DECK}})
    arena("random", "random", "--deals=4", "--records", tmp_path / "f", "--rules", rules)
    assert [len(record.results) == 4 for record in saved(tmp_path / "f")] == [all_kept] * 2
