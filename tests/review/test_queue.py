from datetime import timedelta

import pytest
from django.utils import timezone

from games.bots.review import judging
from games.bots.review.judging import THE_PASS
from games.models import Chooser, MoveKind, Review
from games.services.archive import review_queue
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.reading import replay_rounds
from games.services.modes import solo
from games.services.play.moves import make_move
from games.services.results import reviews
from tests.support.people import person

from .games import CHIPS, TWO_ROUNDS, finished, imported, in_second_round, play, started, work

pytestmark = pytest.mark.django_db


def judged(game, monkeypatch, seat=0):
    review_queue.request_review(game=game, seat=seat)
    work(monkeypatch)
    findings = review_queue.progress_of(game, seat).findings
    return {n: [decision.at for decision in found.decisions] for n, found in findings.items()}


def queue():
    jobs = Review.objects.waiting().order_by("queued_for")
    return [(job.round.game, job.round.number) for job in jobs]


@pytest.mark.parametrize("game_rules", [TWO_ROUNDS, CHIPS])
def test_one_round_loads_as_it_does_in_a_replay_of_the_whole_game(game_rules):
    game = finished(game_rules=game_rules)
    whole, alone = replay_rounds(game)[1], FinishedRounds(game).round(2)
    assert (alone.round, alone.standing, alone.result) == whole[2:]


def test_a_game_in_play_gets_no_analysis():
    game = play(started(), until=in_second_round)
    with pytest.raises(RefusedError, match="once it is over"):
        review_queue.request_review(game=game, seat=0)
    assert not Review.objects.exists()


@pytest.mark.parametrize("other", [Chooser.CLOCK, Chooser.COMPUTER, Chooser.FOREGONE])
def test_moves_made_for_a_person_are_not_their_decisions(other, monkeypatch):
    game = play(started(), chooser=lambda draft: Chooser.PERSON if draft.phase == "pass" else other)
    assert judged(game, monkeypatch) == {1: [THE_PASS], 2: [THE_PASS]}


def test_a_computers_seat_and_an_upload_are_judged_in_full(monkeypatch):
    game = finished()
    upload = imported([played.round for played in replay_rounds(game)])
    decisions = judged(game, monkeypatch, seat=1)
    assert len(decisions[1]) > 5
    assert judged(upload, monkeypatch, seat=1) == decisions


def test_a_card_that_was_taken_back_is_forgotten():
    game = play(started(), until=lambda draft: draft.turn == "1.play.0.20")
    with edit_table(game.token) as draft:
        kept = solo.take_back_point(draft.view(0))
        make_move(draft, 0, MoveKind.TAKE_BACK, str(kept), Chooser.PERSON)
    play(game, chooser=lambda draft: Chooser.CLOCK)
    choosers = FinishedRounds(game).round(1).choosers[0]
    assert choosers.keys() == judging.turns(FinishedRounds(game).round(1).round, 0).keys()
    assert all((by == Chooser.PERSON) == (at < kept) for at, by in choosers.items())


def test_rounds_are_queued_once_from_the_one_in_view_and_people_take_turns():
    first, second = finished(), finished()
    for game, number in ((first, 2), (first, 1), (second, 1)):
        review_queue.request_review(game=game, seat=0, first=number, person=game.host_id)
    assert queue() == [(first, 2), (second, 1), (first, 1), (second, 2)]


def test_a_long_game_goes_in_parts_and_a_full_queue_refuses(monkeypatch):
    monkeypatch.setattr(reviews, "ROUNDS_AT_ONCE", 1)
    monkeypatch.setattr(reviews, "LONGEST_QUEUE", 1)
    game = finished()
    review_queue.request_review(game=game, seat=0)
    with pytest.raises(RefusedError, match="queue is full"):
        review_queue.request_review(game=game, seat=1)
    work(monkeypatch)
    review_queue.request_review(game=game, seat=0)
    assert queue() == [(game, 2)]


def test_one_process_holds_a_job_until_its_lease_runs_out(monkeypatch):
    review_queue.request_review(game=finished(), seat=0)
    ours, theirs = review_queue.next_job(), review_queue.next_job()
    assert review_queue.claim(job=ours)
    assert not review_queue.claim(job=theirs)
    assert review_queue.next_job() != ours
    later = timezone.now() + review_queue.LEASE + timedelta(seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert review_queue.next_job() == ours
    review_queue.renew(job=ours)
    assert review_queue.next_job() != ours


def test_a_round_that_keeps_failing_is_dropped_until_it_is_asked_for_again():
    game = finished()
    review_queue.request_review(game=game, seat=0)
    while job := review_queue.next_job():
        review_queue.record_failure(job=job)
    assert review_queue.progress_of(game, 0).failed == [1, 2]
    review_queue.request_review(game=game, seat=0)
    assert [job.failures for job in Review.objects.waiting()] == [0, 0]


def test_an_older_versions_review_stands_until_a_new_one_replaces_it(monkeypatch):
    game = finished(person("Ursula"))
    judged(game, monkeypatch)
    assert not review_queue.progress_of(game, 0).wanted
    assert "Ursula" not in str(list(Review.objects.values()))
    Review.objects.filter(round__number=1).update(version="older")
    assert review_queue.progress_of(game, 0).outdated == [1]
    review_queue.request_review(game=game, seat=0)
    progress = review_queue.progress_of(game, 0)
    assert (progress.waiting, list(progress.findings)) == ([1], [1, 2])
