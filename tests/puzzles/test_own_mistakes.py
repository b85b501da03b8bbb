"""A player's own mistakes come back as private puzzles."""

import pytest
from django.test import Client

from games.models.puzzles import PuzzleSkill
from games.services.archive import review_queue
from games.services.puzzles import own_mistakes
from tests.review.games import finished, work
from tests.support.people import person
from tests.support.text import text_of

from .steps import answer, asked, result_of, right_card


@pytest.fixture
def game(ann, monkeypatch):
    game = finished(ann)
    review_queue.request_review(game=game, seat=0)
    work(monkeypatch)
    return game


def test_one_comes_back_until_it_is_solved(ann, ann_client, game):
    missed = own_mistakes.find(ann.pk, asked(ann_client, theme="mine"))
    response = answer(ann_client, missed.key, missed.decision.played[0].code)
    assert result_of(response) == "wrong"
    assert game.token in response.text
    solved = []
    while key := own_mistakes.next_key(ann.pk):
        assert key not in solved
        assert (
            result_of(answer(ann_client, key, right_card(own_mistakes.find(ann.pk, key))))
            == "right"
        )
        solved.append(key)
    assert solved.index(missed.key) == len(solved) - 1 > 0
    assert "None to put right" in text_of(ann_client.get("/puzzles/?theme=mine"))
    assert PuzzleSkill.objects.get().answered == 0


def test_every_fourth_puzzle_is_one_of_them(ann_client, game):
    own = []
    for _ in range(8):
        key = asked(ann_client)
        own.append(key.startswith("own-"))
        ann_client.post("/puzzles/", {"puzzle": key})
    assert own == [False, False, False, True] * 2


def test_nobody_else_can_see_or_answer_one(ann, ann_client, game):
    key, other = asked(ann_client, theme="mine"), Client()
    address, _ = answer(ann_client, key, right_card(own_mistakes.find(ann.pk, key))).redirect_chain[
        -1
    ]
    other.force_login(person())
    for response in (other.get(address, follow=True), answer(other, key, "2C")):
        assert result_of(response) == "open"
        assert not response.context["is_own"]
