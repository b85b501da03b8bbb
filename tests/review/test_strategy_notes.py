"""A review names the hand's plan at its first card, and again only where the plan changes."""

import pytest
from django.utils.html import strip_tags

from games.bots.review.judging import THE_PASS
from games.models import Review
from games.services.archive import review_queue

from .games import finished, work
from .test_pages import address

pytestmark = pytest.mark.django_db


def test_the_plan_is_given_where_it_is_new_and_an_older_review_has_none(client, monkeypatch):
    game = finished()
    client.post(address(game, "analysis/"))
    work(monkeypatch)
    decisions = review_queue.progress_of(game, 0).findings[1].decisions
    aims = [each.strategy.aim for each in decisions if each.at != THE_PASS]
    page = client.get(address(game))
    notes = [note for note in page.context["notes"] if note.verdict][-len(aims) :]
    is_new = [aim != before for before, aim in zip([None, *aims], aims, strict=False)]
    assert [bool(note.strategy) for note in notes] == is_new
    assert page.text.count("data-strategy") == sum(is_new) > 1
    for note in (each for each in notes if each.strategy):
        assert strip_tags(note.strategy).startswith("Plan: ")
        assert "Plan: " not in note.text

    for row in Review.objects.all():
        for decision in row.findings["decisions"]:
            del decision["strategy"]
        row.save()
    assert not any(note.strategy for note in client.get(address(game)).context["notes"])
