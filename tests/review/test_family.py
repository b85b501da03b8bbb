"""Levels, ratings and puzzles from mistakes at a table of partners."""

from dataclasses import replace

import pytest
from django.db.models import F

from games.models import Game
from games.rules import NAMED_GAMES
from games.services.archive import review_queue
from games.services.core.errors import RefusedError
from games.services.modes import rematch, solo
from games.services.puzzles import own_mistakes
from tests.puzzles.steps import answer, asked, result_of, right_card
from tests.support.tables import room

from .games import finished, work

PARTNERS = replace(NAMED_GAMES["partners"], max_rounds=2)

pytestmark = pytest.mark.django_db


def test_a_rating_is_refused_where_the_levels_were_not_measured(ann):
    with pytest.raises(RefusedError, match="cannot be rated"):
        solo.start_solo_game(player=ann, game_rules=PARTNERS, level="easy", rated=True)
    assert not Game.objects.exists()


def test_a_room_may_have_expert(ann, bob):
    room(ann, bob, rules=PARTNERS, level="expert")
    assert (Game.objects.get().rules, Game.objects.get().level) == (PARTNERS, "expert")


def test_the_next_game_keeps_the_level(ann):
    game = finished(ann, PARTNERS)
    Game.objects.update(level="expert", rated=True, version=F("version") + 1)
    game.refresh_from_db()
    assert solo.last_settings(ann) == (PARTNERS, "expert", False)
    assert rematch.play_again(token=game.token, player_id=ann.pk).level == "expert"


def test_play_now_takes_any_level_with_the_last_rules(ann, ann_client):
    solo.start_solo_game(player=ann, game_rules=PARTNERS, level="easy")
    ann_client.post("/play/", {"level": "hard"})
    assert solo.last_settings(ann) == (PARTNERS, "hard", False)


def test_a_partners_mistake_becomes_a_puzzle(ann, ann_client, monkeypatch):
    review_queue.request_review(game=finished(ann, PARTNERS), seat=0)
    work(monkeypatch)
    key = asked(ann_client, theme="mine")
    right = right_card(own_mistakes.find(ann.pk, key))
    assert result_of(answer(ann_client, key, right)) == "right"
