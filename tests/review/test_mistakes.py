"""Accuracy, Next mistake, Try again, the score sheet's review, and the statistics."""

import re
from html import escape

import pytest
from django.test import Client

from games.bots.review.judging import accuracy
from games.rules import format_cards
from games.services.archive import review_queue
from games.views.review.mistakes import mistakes_in
from games.views.review.place import Place
from tests.support.text import text_of

from .games import finished, in_second_round, play, started, work

pytestmark = pytest.mark.usefixtures("unasked")


def mistakes_of(game):
    return mistakes_in(review_queue.progress_of(game, 0).findings, Place(game.token, 1, 0))


def test_try_again_gives_the_better_card_only_when_found_or_asked_for(ann, ann_client, monkeypatch):
    game = finished(ann)
    work(monkeypatch)
    place, decision = next(
        each for each in mistakes_of(game) if each.decision.at > 0 and each.decision.choices[2:]
    )
    worse = next(each for each in reversed(decision.choices) if each.cards != decision.played)
    for query, result in [
        ("", "open"),
        ("&cards=nonsense", "open"),
        (f"&cards={format_cards(worse.cards)}", "wrong"),
        (f"&cards={format_cards(decision.better).lower()}", "right"),
        ("&show=better", "shown"),
    ]:
        page = ann_client.get(place.retry_url + query).text
        assert f'data-result="{result}"' in page
        assert ("data-better" in page) == (result in ("right", "shown"))
        assert "replay-data" not in page


def test_the_last_sheet_and_the_costliest_decisions_keep_the_answer_back(
    ann, ann_client, monkeypatch
):
    game = finished(ann)
    work(monkeypatch)
    sheet = ann_client.get(f"/games/{game.token}/review/sheet/")
    review = ann_client.get(f"/games/{game.token}/review/")
    lead = re.search(r'<section id="lead".*?</section>', review.text, re.DOTALL)[0]
    told = sheet.context["mistake"]
    assert escape(told.place.retry_url) in sheet.text
    assert "Better" not in sheet.text
    assert told.reason.html not in sheet.text
    assert "show=better" not in lead
    played = [code for each in review.context["moments"] for code in each.played]
    assert re.findall(r'#(\w[CDHS])"', lead) == played != []


def test_next_mistake_goes_through_them_all_in_order(ann, ann_client, monkeypatch):
    game = finished(ann)
    work(monkeypatch)
    places = [each.place for each in mistakes_of(game)]
    assert {place.round for place in places} == {1, 2}
    shown = [
        ann_client.get(place.retry_url + "&show=better").context["following"] for place in places
    ]
    assert [each and each.place for each in shown] == [*places[1:], None]


def test_the_sheet_shows_its_own_player_the_rounds_costliest_decision(ann, ann_client, monkeypatch):
    game = play(started(ann), until=in_second_round)
    address = f"/games/{game.token}/review/sheet/"
    assert 'data-state="waiting"' in ann_client.get(address).text
    work(monkeypatch)
    worst = max(mistakes_of(game), key=lambda each: each.decision.cost)
    assert ann_client.get(address).context["mistake"].place == worst.place
    stranger = Client()
    assert stranger.get(address).status_code == 403
    assert stranger.get(worst.place.retry_url).status_code == 302


def test_the_games_accuracy_is_the_same_on_every_page(ann, ann_client, monkeypatch):
    game = finished(ann)
    work(monkeypatch)
    rounds = review_queue.progress_of(game, 0).findings.values()
    figure = round(accuracy(decision for each in rounds for decision in each.decisions))
    assert 0 < figure < 100
    assert f"Accuracy <b>{figure}</b>" in ann_client.get(f"/games/{game.token}/review/sheet/").text
    assert f"Accuracy {figure}" in text_of(ann_client.get(f"/games/{game.token}/review/"))
    statistics = text_of(ann_client.get("/history/statistics/"))
    assert f"Accuracy {figure}" in statistics
    assert all(kind in statistics for kind in ("The pass", "Leads", "Following", "Discards"))
