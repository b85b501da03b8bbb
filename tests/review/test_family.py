"""The levels on offer, ratings and reviews under rules that no network was trained on."""

from dataclasses import replace

import pytest
from django.db.models import F

from games.models import Game
from games.rules import NAMED_GAMES, Rules
from games.services.archive import review_queue
from games.services.core.errors import RefusedError
from games.services.modes import practice, rematch, solo
from games.services.play.opening import create_table
from games.services.puzzles import own_mistakes
from games.views.review.place import Place
from tests.support.tables import room
from tests.support.text import text_of

from .games import TWO_ROUNDS, finished, work

PARTNERS = replace(NAMED_GAMES["partners"], max_rounds=2)

pytestmark = pytest.mark.django_db


def test_a_level_or_a_rating_that_is_not_on_offer_is_refused(ann, bob):
    with pytest.raises(RefusedError, match="Choose Easy or Medium"):
        solo.start_solo_game(player=ann, game_rules=PARTNERS, level="hard")
    with pytest.raises(RefusedError, match="cannot be rated"):
        solo.start_solo_game(player=ann, game_rules=PARTNERS, level="easy", rated=True)
    assert not Game.objects.exists()
    with pytest.raises(RefusedError, match="Choose Easy or Medium"):
        room(ann, bob, rules=PARTNERS, level="expert")
    assert (Game.objects.get().rules, Game.objects.get().level) == (Rules(), "medium")


def test_a_table_that_inherits_a_level_gets_the_strongest_on_offer(ann):
    assert create_table("club", PARTNERS, level="expert").level == "medium"
    assert create_table("club", Rules(), level="expert").level == "expert"
    game = finished(ann, PARTNERS)
    Game.objects.update(level="expert", rated=True, version=F("version") + 1)
    game.refresh_from_db()
    assert solo.last_settings(ann) == (PARTNERS, "medium", False)
    assert (
        practice.start_practice(player=ann, source=game, number=1, seat=0, at=4).level == "medium"
    )
    assert rematch.play_again(token=game.token, player_id=ann.pk).level == "medium"


def test_play_now_offers_the_levels_of_the_last_rules(ann, ann_client):
    solo.start_solo_game(player=ann, game_rules=PARTNERS, level="easy")
    assert [level for level, _ in ann_client.get("/").context["levels"]] == ["easy", "medium"]
    refused = ann_client.post("/play/", {"level": "hard"}, follow=True)
    assert "Choose Easy or Medium" in text_of(refused)
    assert Game.objects.count() == 1


@pytest.mark.parametrize(("rules", "is_trusted"), [(TWO_ROUNDS, True), (PARTNERS, False)])
def test_a_less_sure_review_says_so_and_makes_no_puzzles(
    ann, ann_client, monkeypatch, rules, is_trusted
):
    game = finished(ann, rules)
    review_queue.request_review(game=game, seat=0)
    work(monkeypatch)
    assert any(each.cost > 2 for each in review_queue.progress_of(game, 0).findings.values())
    page = text_of(ann_client.get(Place(game.token, 1, 0).url))
    assert ("was not trained on these rules" not in page) == is_trusted
    assert (own_mistakes.next_key(ann.pk) is not None) == is_trusted
