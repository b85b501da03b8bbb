"""One person's share of the review queue, of practice games, of new games and of take-backs."""

from dataclasses import replace

import pytest

from games.models import Game, Kind, Review
from games.services.archive import review_queue
from games.services.core.errors import RefusedError
from games.services.modes import practice, rooms, solo
from games.services.play import moves, opening, seating
from games.services.results import reviews
from tests.support.people import client_of, person
from tests.support.tables import move, play_until, solo_game, turn_of

from .games import finished, in_second_round, play, started, work

pytestmark = pytest.mark.django_db


def analyse(client, game, seat):
    return client.post(f"/games/{game.token}/review/analysis/?seat={seat}", follow=True).text


def queue():
    jobs = Review.objects.waiting().order_by("queued_for", "pk")
    return [(job.round.game, job.seat) for job in jobs]


def test_one_person_cannot_fill_the_review_queue_or_keep_another_waiting(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_FOR_A_PERSON", 4)
    monkeypatch.setattr(reviews, "LONGEST_QUEUE", 4)
    game, greedy, other = finished(), client_of(person()), client_of(person())
    refusal = "At most 4 of your rounds"
    assert [refusal in analyse(greedy, game, seat) for seat in range(3)] == [False, False, True]
    analyse(other, game, 3)
    assert [seat for _, seat in queue()] == [0, 3, 0, 3, 1, 1]
    work(monkeypatch)
    assert not Review.objects.exclude(requester="").exists()
    assert refusal not in analyse(greedy, game, 2)


@pytest.mark.usefixtures("unasked")
def test_one_persons_many_games_get_one_head_start_and_a_share_of_unasked_reviews(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_FOR_A_PERSON_AUTOMATIC", 2)
    greedy = person()
    first, second, _, other = (
        play(started(player), until=in_second_round) for player in (*[greedy] * 3, person())
    )
    assert queue() == [(first, 0), (other, 0), (second, 0)]
    assert review_queue.next_job().round.game == first


def practise(client, game):
    return client.post(f"/games/{game.token}/review/practice/?round=2", follow=True).text


def test_practising_and_leaving_copies_only_so_many_rounds(monkeypatch):
    monkeypatch.setattr(practice, "COPIES_BY_PLAYER", replace(practice.COPIES_BY_PLAYER, count=4))
    monkeypatch.setattr(practice, "COPIES_BY_NETWORK", replace(practice.COPIES_BY_NETWORK, count=6))
    source, greedy, copies = finished(), person(), Game.objects.filter(kind=Kind.PRACTICE)
    for _ in range(2):
        practise(client_of(greedy), source)
        seating.leave_table(token=copies.open().get().token, player_id=greedy.pk)
    assert "Your practice games have copied 4 rounds" in practise(client_of(greedy), source)
    practise(client_of(person()), source)
    assert "from your network have copied 6 rounds" in practise(client_of(person()), source)
    assert copies.count() == 3


def test_starting_and_leaving_makes_only_so_many_games(monkeypatch):
    monkeypatch.setattr(opening, "NEW_SEATS", replace(opening.NEW_SEATS, count=2))
    greedy = person()
    for _ in range(2):
        seating.leave_table(token=solo_game(greedy), player_id=greedy.pk)
    for start in (solo_game, lambda host: rooms.open_room(host=host)):
        with pytest.raises(RefusedError, match="2 games an hour"):
            start(greedy)
        start(person())


def test_a_round_has_only_so_many_take_backs(monkeypatch):
    monkeypatch.setattr(moves, "MOST_TAKE_BACKS", 2)
    player = person()
    token = solo_game(player, seed=1)

    def play_and_take_back():
        play_until(token, lambda table: turn_of(0)(table) and len(table.view(0).legal) > 1)
        move(token, player)
        solo.take_back(token=token, player_id=player.pk, turn=play_until(token, bool).turn)

    play_and_take_back()
    play_and_take_back()
    with pytest.raises(RefusedError, match="at most 2 times"):
        play_and_take_back()
