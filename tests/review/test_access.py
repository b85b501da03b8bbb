"""Access to a review: of a game in play, and of games that hold a daily deal's cards."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games.models import DailyAttempt, Game, Kind, Status, today
from games.rules import Rules
from games.services.archive import review_queue
from games.services.core import access
from games.services.duplicate import daily
from tests.support.people import person
from tests.support.tables import room

from .games import play, started

pytestmark = pytest.mark.django_db


def may(game, *people):
    """For each of them: whether they may watch, and whether they may review."""
    ids = [each and each.pk for each in people]
    return [(access.may_watch(game, each), access.may_review(game, each)) for each in ids]


def attempt(status, player=None):
    game = daily.attempt_daily(player=player or person())
    if status != Status.PLAYING:
        Game.objects.filter(pk=game.pk).update(status=status, due_at=None, ended_at=timezone.now())
    return Game.objects.get(pk=game.pk)


def a_day_later(monkeypatch):
    now = timezone.now
    monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(days=1))


def test_the_link_to_any_other_game_is_enough():
    assert may(started(), person(), None) == [(True, True)] * 2


def test_a_deal_in_play_is_watched_by_its_player_alone(monkeypatch):
    game, finisher = attempt(Status.PLAYING), attempt(Status.FINISHED).host
    assert may(game, game.host, finisher, None) == [(True, False), (False, True), (False, False)]
    a_day_later(monkeypatch)
    assert may(game, game.host, None) == [(True, True), (False, True)]


def test_a_finished_deal_opens_to_those_who_have_finished_it_and_next_day_to_all(monkeypatch):
    game = attempt(Status.FINISHED)
    finisher, playing, quitter = (
        attempt(status).host for status in (Status.FINISHED, Status.PLAYING, Status.ABANDONED)
    )
    assert may(game, finisher) == [(True, True)]
    assert may(game, playing, quitter, person(), None) == [(False, False)] * 4
    a_day_later(monkeypatch)
    assert may(game, playing, None) == [(True, True)] * 2


def test_a_visitor_is_not_taken_for_the_sites_first_player():
    game = attempt(Status.FINISHED, User.objects.create_user("first", pk=1))
    assert may(game, None) == [(False, False)]


def test_finishing_one_days_deal_does_not_open_anothers(monkeypatch):
    earlier = attempt(Status.FINISHED)
    a_day_later(monkeypatch)
    later = attempt(Status.FINISHED)
    assert may(later, earlier.host) == [(False, False)]
    assert may(earlier, None) == [(True, True)]


def test_practice_of_todays_deal_is_open_to_those_who_have_finished_it():
    game = started()
    game.kind, game.practised_day = Kind.PRACTICE, today().date
    assert may(game, attempt(Status.FINISHED).host, None) == [(True, True), (False, False)]


def test_a_deal_whose_player_and_day_are_gone_stays_closed():
    game = attempt(Status.FINISHED)
    DailyAttempt.objects.all().delete()
    game.host = None
    assert may(game, None) == [(False, False)]


def test_a_game_in_play_shows_its_player_the_review_of_their_own_seat_alone(ann, bob):
    game = started(ann, seat=2)
    assert [seat for seat in range(4) if review_queue.may_see(game, seat, ann.pk)] == [2]
    assert not review_queue.may_see(game, 2, bob.pk)


def test_a_game_between_people_shows_no_review_until_it_is_over(ann, bob):
    game = Game.objects.get(token=room(ann, bob, rules=Rules(max_rounds=1)))
    assert not review_queue.may_see(game, 0, ann.pk)
    assert review_queue.may_see(play(game), 0, ann.pk)
