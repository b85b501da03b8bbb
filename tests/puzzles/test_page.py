"""Solving the public puzzles."""

import re
from dataclasses import replace
from statistics import mean

import pytest
from django.test import Client

from accounts.models import Admission, User
from accounts.services.deletion import delete_account
from games.bots.puzzles import collection
from games.bots.puzzles.puzzle import Theme
from games.models.puzzles import PuzzleAttempt, PuzzleRating, PuzzleSkill
from games.rules import parse_cards
from games.services.puzzles import puzzles
from tests.support.people import PASSWORD, person
from tests.support.text import download, text_of

from .steps import answer, asked, result_of, right_card, wrong_card


def one(test):
    return next(filter(test, (entry.puzzle() for entry in collection.shipped().values())))


def few(monkeypatch, count):
    kept = dict(list(collection.shipped().items())[:count])
    monkeypatch.setattr(collection, "shipped", lambda: kept)
    return set(kept)


@pytest.mark.parametrize("theme", Theme)
def test_the_page_holds_no_hidden_card_and_no_sign_of_the_answer(db, client, monkeypatch, theme):
    def page():
        text = client.get("/puzzles/", {"puzzle": puzzle.key}).text
        return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", text)

    for key in puzzles.keys_of(theme)[:4]:
        puzzle = puzzles.find(key)
        view, shown = puzzle.view, page()
        known = {*view.hand, *view.passed, *(view.board.plays if view.board else ())}
        assert {*parse_cards(" ".join(re.findall(r'#(\w[CDHS])"', shown)))} <= known
        other = puzzle.read_answer(parse_cards(wrong_card(puzzle)))
        with monkeypatch.context() as patch:
            twin = replace(puzzle, right=(other,), estimates=())
            patch.setattr(puzzles, "find", lambda key, twin=twin: twin)
            assert page() == shown
        assert "data-mark" not in shown
        assert "replay-data" not in shown
    assert not User.objects.exists()


def test_a_right_answer_raises_the_player_and_lowers_the_puzzle(ann_client):
    puzzle = puzzles.find(asked(ann_client))
    response = answer(ann_client, puzzle.key, right_card(puzzle).lower())
    skill = PuzzleSkill.objects.get()
    assert result_of(response) == "right"
    assert f"Rating +{skill.points - 1300}" in text_of(response)
    assert "<mark" in response.text
    assert PuzzleRating.objects.get().mu < puzzle.rating
    assert f"a rating of {skill.points}" in text_of(ann_client.get("/history/statistics/"))


def test_only_the_first_answer_counts(ann_client):
    puzzle = puzzles.find(asked(ann_client))
    first, twice = (answer(ann_client, puzzle.key, wrong_card(puzzle)) for _ in range(2))
    later = answer(ann_client, puzzle.key, right_card(puzzle))
    assert [*map(result_of, (first, twice, later))] == ["wrong", "wrong", "right"]
    assert first.context["change"] == twice.context["change"] < 0
    assert later.context["change"] is None
    assert [*PuzzleSkill.objects.values_list("answered", "solved")] == [(1, 0)]


def test_equal_cards_are_all_right(ann_client):
    puzzle = one(lambda each: len(each.right) > 1)
    assert result_of(answer(ann_client, puzzle.key, right_card(puzzle, -1))) == "right"


def test_a_card_that_may_not_be_played_is_refused_and_costs_nothing(db, client):
    puzzle = one(lambda each: 0 < len(each.view.legal) < len(each.view.hand))
    illegal = next(card for card in puzzle.view.hand if card not in puzzle.view.legal)
    for cards in (illegal.code, "ZZ", " ".join(card.code for card in puzzle.view.legal)):
        response = answer(client, puzzle.key, cards)
        assert (result_of(response), response.context["key"]) == ("open", puzzle.key)
        assert "message--error" in response.text
    assert not User.objects.exists()


def test_the_solution_needs_an_answer_that_the_site_signed(db, client):
    puzzle = puzzles.find(asked(client))
    address, _ = answer(client, puzzle.key, right_card(puzzle)).redirect_chain[-1]
    assert result_of(Client().get(address[:-2])) == "open"


@pytest.mark.parametrize("guests", [True, False])
def test_none_repeats_before_the_rest_are_seen(db, client, monkeypatch, guests):
    Admission.objects.update_or_create(pk=1, defaults={"guests_welcome": guests})
    keys, seen = few(monkeypatch, 7), [asked(client)]
    for number in range(13):
        if number % 2:
            answer(client, seen[-1], wrong_card(puzzles.find(seen[-1])))
        seen.append(client.post("/puzzles/", {"puzzle": seen[-1]}, follow=True).context["key"])
    assert set(seen[:7]) == keys
    assert seen[7:] == seen[:7]
    assert User.objects.count() == guests


def test_the_next_puzzle_fits_the_player_and_the_theme(ann, ann_client):
    def ratings_met(mu):
        for _ in range(5):
            PuzzleSkill.objects.update_or_create(player=ann, defaults={"mu": mu})
            puzzle = puzzles.find(asked(ann_client, theme=" Queen "))
            ann_client.post("/puzzles/", {"puzzle": puzzle.key})
            assert Theme.QUEEN in puzzle.themes
            yield puzzle.rating

    assert mean(ratings_met(1900)) > mean(ratings_met(900)) + 200


def test_a_guests_puzzles_follow_them_to_an_account_then_its_export_and_its_deletion(db, client):
    puzzle, ann = puzzles.find(asked(client)), person("Ann")
    answer(client, puzzle.key, right_card(puzzle))
    points = PuzzleSkill.objects.get().points
    client.post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    skill = PuzzleSkill.objects.get()
    assert (skill.player, skill.points, skill.solved) == (ann, points, 1)
    _, row = download(client, "/history/puzzles.csv").splitlines()
    assert row.startswith(puzzle.key)
    assert row.endswith(f"right,1300,{points}")
    delete_account(user=ann)
    assert (PuzzleSkill.objects.count(), PuzzleAttempt.objects.count()) == (0, 0)


def test_the_admin_panel_lists_solvers_and_puzzles(ann_client, admin_user):
    puzzle = puzzles.find(asked(ann_client))
    answer(ann_client, puzzle.key, right_card(puzzle))
    ann_client.force_login(admin_user)
    assert "Ann" in ann_client.get("/admin/games/puzzleskill/", {"q": "an"}).text
    assert f"?puzzle={puzzle.key}" in ann_client.get("/admin/games/puzzlerating/").text
