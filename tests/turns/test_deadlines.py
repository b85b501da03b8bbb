"""The clock of a game by turns, with time moved forward."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Attendance, Cause, Chooser, EndReason, Game, Move, Participant, Status
from games.services import turns
from games.services.core.deadlines import Task, next_due
from games.services.core.reading import load_table, read_table
from games.services.moderation import administration
from games.services.notifications import inbox
from games.services.ops import outages, verifying
from games.services.play import attendance
from tests.support import tables
from tests.turns.games import DAY, by_turns, notices, wait

MINUTE = timedelta(minutes=1)


def told(player):
    (notification,) = inbox.listed(player.pk)
    return inbox.sentence(notification)


def test_a_whole_game_with_a_prompt_player_an_absent_one_and_two_computers(clock, ann, bob):
    token = by_turns(ann, bob, hours=12)
    for each in (ann, bob):
        attendance.set_online(token=token, player_id=each.pk, online=False)
    reminders = 0
    while True:
        wait(clock, token, MINUTE)
        if not (table := read_table(token)).game.is_open:
            break
        waiting = {each: bool(turns.waiting_for(each)) for each in (ann, bob)}
        assert {each: bool(notices(each)) for each in waiting} == waiting
        if waiting[ann]:
            assert notices(ann) == ["your_turn"]
            tables.move(token, ann)
        elif waiting[bob]:
            wait(clock, token, read_table(token).game.move_due_at - timezone.now() - MINUTE)
            assert notices(bob) == ["clock"]
            reminders += 1
    assert (table.game.status, table.game.round_number) == (Status.FINISHED, 4)
    overdue = Move.objects.filter(chooser=Chooser.OVERDUE)
    assert set(overdue.values_list("seat", flat=True)) == {1}
    assert overdue.count() == reminders > Move.objects.filter(seat=1, chooser="person").count()
    assert set(Participant.objects.values_list("ending", flat=True)) == {EndReason.FINISHED}
    assert [seat.place for seat in table.seats] == list(table.latest_standing.places)
    assert {seat.attendance for seat in table.seats} == {Attendance.PRESENT}
    assert table.game.host_id == ann.pk
    assert verifying.faults_of(table.game) == []
    assert notices(ann) == notices(bob) == ["game_over"]
    for each in (ann, bob):
        place = table.seat_of(each.pk).place
        assert ("you came first" if place == 1 else f"in place {place}.") in told(each)


def test_the_reminder_comes_with_a_fifth_left_to_those_who_have_not_passed(clock, ann, bob):
    token = by_turns(ann, bob, hours=72)
    tables.move(token, ann)
    wait(clock, token, 3 * DAY * 0.8 - MINUTE)
    assert (notices(ann), notices(bob)) == ([], ["your_turn"])
    assert [each.task for each in wait(clock, token, 2 * MINUTE)] == [Task.REMIND]
    assert (notices(ann), notices(bob)) == ([], ["clock"])
    assert wait(clock, token, 3 * DAY * 0.2 - 2 * MINUTE) == []
    assert wait(clock, token, 2 * MINUTE)[0].task is Task.OVERDUE_MOVE


def test_thirty_days_without_a_persons_move_end_it_though_forced_cards_were_played(clock, people):
    token = by_turns(*people)
    wait(clock, token, DAY / 2)
    tables.move(token, people[0])
    done = wait(clock, token, 30 * DAY - MINUTE)
    assert Task.AUTOMATIC_MOVE in {each.task for each in done}
    assert read_table(token).game.status == Status.PLAYING
    wait(clock, token, 2 * MINUTE)
    game = read_table(token).game
    assert (game.status, game.cause) == (Status.ABANDONED, Cause.EXPIRED)
    assert not any(turns.waiting_for(each) for each in people)
    assert {told(each) for each in people} == {"Your game by turns has ended with no result."}


@pytest.mark.parametrize("gap", [timedelta(seconds=3), 10 * MINUTE, 40 * DAY, -2 * DAY], ids=str)
@pytest.mark.parametrize("used", [timedelta(hours=5), timedelta(hours=23, minutes=59)])
def test_restarts_neither_charge_a_player_nor_start_the_clock_afresh(clock, people, gap, used):
    token = by_turns(*people)
    wait(clock, token, used)
    outages.heartbeat()
    game = Game.objects.get()
    left, idle = game.move_due_at - timezone.now(), timezone.now() - game.acted_at
    for _ in range(3):
        clock.shift(gap)
        assert outages.heartbeat(restarted=True)
    table, now = read_table(token), timezone.now()
    assert (table.game.move_due_at - now, now - table.game.acted_at) == (left, idle)
    assert Game.objects.get().due_at == next_due(load_table(token))
    assert not any(seat.is_missing for seat in table.seats)
    assert outages.seats_without_socket(set()) == []


def test_a_turn_that_began_during_an_outage_is_not_put_off(clock, ann):
    outages.heartbeat()
    clock.shift(2 * DAY)
    token = by_turns(ann)
    outages.heartbeat()
    assert len(wait(clock, token, MINUTE)) == 3  # the computers' passes


def test_an_administrators_pause_stops_the_clock_and_the_notifications(clock, ann, bob):
    token = by_turns(ann, bob)
    administration.pause(token=token)
    assert wait(clock, token, 60 * DAY) == turns.waiting_for(ann) == notices(ann) == []
    administration.resume(token=token)
    wait(clock, token, MINUTE)
    assert notices(ann) == ["your_turn"]
    assert turns.waiting_for(ann)[0].move_due_at == timezone.now() - MINUTE + DAY


def test_waiting_games_come_by_deadline_and_next_game_visits_each(clock, ann, bob):
    week, half_day, day = (by_turns(ann, bob, hours=hours) for hours in (168, 12, 24))
    tables.room(ann, bob)
    games = turns.waiting_for(ann)
    assert [game.token for game in games] == [half_day, day, week]
    assert [turns.next_game(ann, game).token for game in games] == [day, week, half_day]
    tables.move(half_day, ann)
    tables.move(day, ann)
    assert turns.next_game(ann, games[0]).token == week
    assert turns.next_game(ann, games[2]) is None
