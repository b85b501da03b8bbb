"""Reviews that nobody asked for, and the sums that are kept beside their findings."""

from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.bots.review import judging
from games.models import Game, Review, Round
from games.rules import Rules
from games.services.archive import review_accuracy, review_queue
from games.services.duplicate import daily
from games.services.modes import rooms
from games.services.play import attendance, seating
from games.services.results import reviews
from tests.support.people import person
from tests.support.tables import room

from .games import CHIPS, TWO_ROUNDS, finished, in_second_round, play, started, work

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("unasked")]


def queue():
    jobs = Review.objects.waiting().order_by("queued_for", "pk")
    return [(job.round.game, job.round.number, job.seat) for job in jobs]


def among_friends(*people, game_rules=TWO_ROUNDS):
    return Game.objects.get(token=room(*people, rules=game_rules))


def test_against_computers_a_round_is_queued_as_it_ends_and_ahead_of_whole_games():
    friends = play(among_friends(person(), person()), until=in_second_round)
    assert queue() == []
    play(friends)
    alone = play(started(seat=2), until=in_second_round)
    assert queue() == [(alone, 1, 2), *((friends, n, seat) for n in (1, 2) for seat in (0, 1))]


def test_the_daily_deal_is_analysed_only_once_it_is_finished():
    game = play(daily.attempt_daily(player=person()), until=lambda draft: len(draft.results) == 2)
    assert queue() == []
    assert len(play(game).rounds.all()) == len(queue()) > 2


def test_a_site_can_leave_it_to_those_who_ask(settings):
    settings.HEARTS_AUTO_REVIEW = False
    finished()
    assert queue() == []


def test_a_busy_queue_is_kept_for_those_who_ask_and_the_games_end_catches_up(monkeypatch):
    monkeypatch.setattr(reviews, "LONGEST_QUEUE_AUTOMATIC", 2)
    finished()
    skipped, late = finished(), play(started(), until=in_second_round)
    assert len(queue()) == 2
    review_queue.request_review(game=skipped, seat=0)
    assert len(queue()) == 4
    work(monkeypatch)
    play(late)
    assert queue() == [(late, 2, 0), (late, 1, 0)]


def test_a_round_belongs_to_whoever_held_the_seat(monkeypatch):
    host, leaver, heir = person(), person(), person()
    game = play(
        among_friends(host, leaver, game_rules=Rules(seats=3, max_rounds=2)), until=in_second_round
    )
    seating.leave_table(token=game.token, player_id=leaver.pk)
    rooms.join_room(token=game.token, player=heir)
    attendance.set_online(token=game.token, player_id=heir.pk, online=True)
    play(game)
    work(monkeypatch)
    rounds = {
        player: each.rounds for (_, player), each in review_accuracy.summaries(game=game).items()
    }
    assert rounds == {host.pk: 2, leaver.pk: 1, heir.pk: 1}
    assert Review.objects.get(participant__player=leaver).round.number == 1


@pytest.mark.parametrize("game_rules", [replace(TWO_ROUNDS, seats=5), CHIPS])
def test_a_summary_agrees_with_the_findings_and_reads_none(game_rules, monkeypatch):
    game = finished(game_rules=game_rules)
    key = (game.pk, game.host_id)
    assert review_accuracy.summaries(game=game)[key][:5] == (0, 2, 0, 0, None)
    work(monkeypatch)
    with CaptureQueriesContext(connection) as queries:
        summary = review_accuracy.summaries(player=game.host_id)[key]
    assert ["findings" in query["sql"] for query in queries] == [False]
    found = review_queue.progress_of(game, 0).findings.values()
    decisions = [each for findings in found for each in findings.decisions]
    assert summary[:4] == (2, 0, len(decisions), sum(each.cost > 0 for each in decisions))
    assert summary.accuracy == pytest.approx(judging.accuracy(decisions), abs=0.05)
    assert summary.mistakes
    assert summary.costs == pytest.approx(
        {kind: sum(each.cost for each in decisions if each.kind is kind) for kind in judging.Kind}
    )


def as_the_first_release_stored_them():
    for row in Review.objects.all():
        for decision in row.findings["decisions"]:
            for name in ("kind", "reason", "drawback", "least", "idea"):
                del decision[name]
        del row.findings["stake"]
        kept = {name: getattr(row, name) for name in ("round", "seat", "queued_for", "findings")}
        row.delete()
        Review.objects.create(**kept, version="1-first")


@pytest.mark.parametrize("game_rules", [TWO_ROUNDS, CHIPS])
def test_the_first_releases_reviews_get_their_sums_without_a_search(game_rules, monkeypatch):
    game = finished(game_rules=game_rules)
    work(monkeypatch)
    fresh = review_accuracy.summaries(game=game)
    as_the_first_release_stored_them()
    assert review_accuracy.summaries(game=game) == {}
    review_accuracy.store_sums(columns=review_accuracy.next_unsummed())
    assert review_accuracy.summaries(game=game) == fresh
    assert review_accuracy.next_unsummed() == {}


def test_an_old_review_of_a_damaged_game_holds_up_no_other(monkeypatch):
    game = finished()
    work(monkeypatch)
    as_the_first_release_stored_them()
    Round.objects.filter(number=2).update(hands="nonsense")
    review_accuracy.store_sums(columns=review_accuracy.next_unsummed())
    assert review_accuracy.summaries(game=game)[game.pk, game.host_id].rounds == 1
    assert review_accuracy.next_unsummed() == {}
