"""The puzzles that ship, and the command that makes them."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from django.core.management import call_command

from games.bots.knowledge.counting import Sight
from games.bots.knowledge.goals import goal_of
from games.bots.puzzles import collection
from games.bots.puzzles.making import puzzles_in
from games.bots.puzzles.puzzle import Theme
from games.bots.puzzles.self_play import SelfPlay
from games.bots.reasons import aim_of
from games.bots.reasons.play import Play
from games.bots.review.analysis import evaluate
from games.bots.review.judging import turns, version
from games.rules import NAMED_GAMES, opening_standing, parse_cards
from games.words import Voice, say
from tests.rules.tables import ALL_NAMES
from tests.support.server import hearts

from .steps import wrong_card

ENDING = (Theme.ENDGAME,)


def sample(count, seed):
    return [each.puzzle() for each in Random(seed).sample([*collection.shipped().values()], count)]


def test_a_thousand_ship_with_every_theme():
    entries = collection.shipped().values()
    themes = Counter(theme for each in entries for theme in each.themes)
    assert len(entries) >= 1000
    assert min(themes[theme] for theme in Theme) >= 40
    assert min(themes[Theme.MOON], themes[Theme.STOP]) >= 100


def test_each_has_a_clear_answer_a_reason_and_a_line_that_plays_it():
    tables = set()
    for puzzle in sample(300, seed=1):
        view, voice = puzzle.view, Voice(ALL_NAMES, puzzle.seat)
        assert tuple(sorted(turns(puzzle.line(), puzzle.seat)[puzzle.at])) == puzzle.right[0]
        assert puzzle.line().board.finished
        wrong = [each.cards for each in puzzle.estimates if each.cards not in puzzle.right]
        assert min(map(puzzle.cost, wrong)) >= 1.99 * goal_of(view.standing).least_cost
        assert say(puzzle.reason(), voice).endswith(".")
        for drawback in filter(None, map(puzzle.drawback, wrong)):
            assert say(drawback, voice).endswith(".")
            assert drawback != puzzle.reason()
            assert not aim_of(drawback) or aim_of(drawback) != aim_of(puzzle.reason())
        if view.board:
            equal = filter(Play(Sight(view), *puzzle.right[0]).equals, view.legal)
            assert {(card,) for card in equal} <= {*puzzle.right}
        assert wrong_card(puzzle)
        tables.add((view.rules.seats, view.rules.definition.unit == "chips"))
    assert len(tables) == 6


def test_the_answers_hold_on_deals_that_did_not_choose_them():
    cards = [puzzle for puzzle in sample(30, seed=2) if puzzle.view.board]
    held = [evaluate(each.view, Random(9), effort=0.4)[0].cards in each.right for each in cards]
    assert sum(held) >= 0.9 * len(held)


def test_a_puzzle_that_is_made_survives_its_file(tmp_path):
    made = next(each for game in range(1, 30) for each in puzzles_in(game, lambda: {Theme.ENDGAME}))
    collection.write(tmp_path / "made.gz", [collection.Entry.of(made, 1, version())])
    (entry,) = collection.read(tmp_path / "made.gz")
    read = entry.puzzle()
    assert (read.view, read.right, read.themes) == (made.view, made.right, made.themes)
    assert Theme.ENDGAME in read.themes


@pytest.mark.parametrize("game", ["black_lady", "partners"])
def test_self_play_finds_the_deals_with_a_moon(game):
    rules, rng = NAMED_GAMES[game], Random(1)
    played = SelfPlay.of(opening_standing(rules), [rules.deal(rng) for _ in range(128)])
    ranked = (-played.moon_progress).argsort()[::4]
    shot = [list(played.history(deal))[-1].board.shooter is not None for deal in ranked]
    assert shot == [played.moon_progress[deal] == 1 for deal in ranked]
    assert set(shot) == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("theme", [Theme.MOON, Theme.STOP, Theme.PARTNERS])
def test_a_rare_theme_can_be_asked_for(theme):
    made = next(each for game in range(40) for each in puzzles_in(game, lambda: {theme}))
    assert theme in made.themes
    assert turns(made.line(), made.seat)[made.at] == made.right[0]


def test_a_check_keeps_the_key_of_a_right_answer_and_removes_a_wrong_one(tmp_path):
    def lead(puzzle):
        return min(each.gap for each in puzzle.estimates if each.cards not in puzzle.right)

    endings = (each.puzzle() for each in collection.shipped().values() if each.themes == ENDING)
    clear = max(islice(endings, 10), key=lead)
    wrong = replace(clear, key="wrong", right=(parse_cards(wrong_card(clear)),))
    stale = replace(clear, key="kept", estimates=())
    file = tmp_path / "puzzles.jsonl.gz"
    collection.write(file, [collection.Entry.of(each, 7, "old") for each in (wrong, stale)])
    call_command("puzzles", file, count=1, check=True)
    (kept,) = collection.read(file)
    assert (kept.key, kept.rating, kept.game, kept.version) == ("kept", clear.rating, 7, version())
    assert kept.puzzle().right == clear.right
    assert lead(kept.puzzle()) > 0

    collection.write(file, [collection.Entry.of(wrong, 7, version())])
    call_command("puzzles", file, count=1, check=True)
    assert [each.key for each in collection.read(file)] == ["wrong"]  # it was checked already


def test_the_command_goes_on_from_its_file_and_leaves_any_other_alone(tmp_path):
    file = tmp_path / "puzzles.jsonl.gz"
    first = next(iter(collection.shipped().values()))
    collection.write(file, [first])
    assert hearts("puzzles", file, "--count", 2, data_dir=tmp_path).returncode == 0
    kept, *added = collection.read(file)
    assert kept == first
    assert added
    assert all(each.game > first.game for each in added)

    file.write_text("my notes")
    refused = hearts("puzzles", file, data_dir=tmp_path)
    assert (refused.returncode, file.read_text()) == (1, "my notes")
    assert "is not a file of puzzles" in refused.stderr
