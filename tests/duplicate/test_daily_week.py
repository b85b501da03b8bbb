"""The daily deal's week, streak and accuracy."""

from datetime import date, timedelta

from games.models import DailyAttempt, DailyDeal, Day
from games.services.archive import review_queue
from games.services.archive.review_accuracy import summaries
from games.services.duplicate.daily import attempt_daily
from games.services.duplicate.daily_week import streak, week_table
from tests.history.games import solo_game
from tests.review.games import play, work
from tests.support.text import text_of

MONDAY = date(2026, 3, 2)


def finish(player, days_on, total):
    day = MONDAY + timedelta(days=days_on)
    deal, _ = DailyDeal.objects.get_or_create(day=day, defaults={"deals": []})
    DailyAttempt.objects.create(deal=deal, player=player, game=solo_game(player), total=total)


def test_a_week_adds_up_places_and_not_points(ann, bob, cy):
    for player, day, total in [
        *((ann, 0, 5), (bob, 0, 9), (cy, 0, 9), (bob, 1, 80), (cy, 1, None), (bob, 6, 70)),
        *((cy, -1, 0), (cy, 7, 0)),  # other weeks
    ]:
        finish(player, day, total)
    rows = week_table(MONDAY + timedelta(days=3), {})
    assert [row[:4] for row in rows] == [(1, ann, 1, 3), (1, bob, 3, 3), (3, cy, 1, 1)]


def test_a_streak_lasts_until_a_whole_day_is_missed(ann):
    for day, total in enumerate((4, None, 0, 20)):
        finish(ann, day, total)
    days = [Day(MONDAY + timedelta(days=n), "UTC") for n in range(6)]
    assert [streak(ann.pk, day) for day in days] == [1, 1, 1, 2, 2, 0]


def test_accuracy_stands_beside_the_points_once_every_round_is_analysed(
    ann, ann_client, monkeypatch
):
    game = play(attempt_daily(player=ann))
    review_queue.request_review(game=game, seat=0)
    work(monkeypatch, jobs=3)
    row = f"Ann {DailyAttempt.objects.get().total}"
    assert f"{row} –" in text_of(ann_client.get("/daily/"))
    assert "still being worked out" in text_of(ann_client.get("/daily/"))
    work(monkeypatch)
    accuracy, text = (
        round(summaries()[game.pk, ann.pk].accuracy),
        text_of(ann_client.get("/daily/")),
    )
    for words in (f"{row} {accuracy}", f"Accuracy {accuracy}", f"Ann 1 day 1 {accuracy}"):
        assert words in text
    assert "Streak: 1 day" in text
