"""Clocks, absences, pauses and outages."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games.models import Game, Move, NamedLock, Round
from games.rules import Passing, Rules
from games.services.core import timing
from games.services.core.deadlines import Task, next_deadline
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.modes import rooms
from games.services.ops import outages
from games.services.play import attendance, pausing, scheduling, seating
from tests.support.people import person
from tests.support.tables import do_duty, move, play_until, public_game, room, solo_game, turn_of


def seconds_left(token):
    return (next_deadline(read_table(token)).at - timezone.now()).total_seconds()


def clock(table):
    return (next_deadline(table).at - table.game.turn_from).total_seconds()


def away(seat):
    return lambda table: table.seats[seat].attendance == "away"


def rewind(token, **delta):
    """As if so much time had passed."""
    back = timedelta(**delta)
    Game.objects.filter(token=token).update(
        turn_from=F("turn_from") - back, due_at=F("due_at") - back, version=F("version") + 1
    )


def test_clocks_begin_when_the_player_can_act(ann, bob):
    token = room(ann, bob)
    table = play_until(token, lambda table: table.to_act == (0, 1))
    assert table.game.turn_from > table.game.started_at
    assert clock(table) == 45
    table = play_until(
        token,
        lambda t: t.phase == "play" and t.round.board.tricks and t.to_act[0] < 2 and not t.foregone,
    )
    assert clock(table) == 20


def test_a_game_against_computers_has_no_clock(ann):
    assert play_until(solo_game(ann), turn_of(0)).game.due_at is None


def test_with_the_clocks_off_nothing_is_limited(ann, bob):
    token = room(ann, bob, card_seconds=None, pass_seconds=None)
    assert play_until(token, turn_of(0)).game.due_at is None
    assert play_until(token, lambda table: table.phase == "score").game.due_at is None


def test_the_score_sheet_waits_for_everyone_or_its_pause(ann, bob):
    token = room(ann, bob)
    table = play_until(token, lambda table: table.seats[0].continued_round == 1)
    assert clock(table) == timing.SCORE_SHEET_PAUSE
    assert clock(play_until(token, lambda table: table.seats[1].continued_round == 1)) == 0


def test_two_timeouts_in_a_row_and_one_tap_back(ann, bob):
    token = room(ann, bob)
    play_until(token, away(1), idle=[bob])
    assert Move.objects.filter(seat=1, chooser="clock").count() == 2
    table = play_until(token, turn_of(1))
    assert (next_deadline(table).task, clock(table)) == (Task.COMPUTER_MOVE, timing.COMPUTER_PAUSE)

    rewind(token, seconds=15)
    attendance.come_back(token=token, player_id=bob.pk)

    assert next_deadline(read_table(token)).task is Task.TIMEOUT
    assert seconds_left(token) > 19


def test_a_move_between_timeouts_keeps_the_seat_but_a_public_clock_shortens(ann, bob):
    token = public_game(ann, bob)
    play_until(token, turn_of(1))
    lengths = []
    for _ in range(3):
        lengths.append(clock(play_until(token, turn_of(1))))
        assert do_duty(token).task is Task.TIMEOUT
        play_until(token, turn_of(1))
        move(token, bob)
    assert lengths == [20, 20, 10]
    assert read_table(token).seats[1].played_by_person


def test_a_whole_round_away_costs_a_public_seat(ann, bob):
    token = public_game(ann, bob, queue="black_lady_100")
    play_until(token, away(1), idle=[bob])
    assert play_until(token, lambda table: len(table.results) == 1).seats[1].player == bob
    table = play_until(token, lambda table: len(table.results) == 2)
    assert table.seats[1].player is None
    assert table.game.participants.get(player=bob).ending == "away"


def test_a_friend_keeps_an_away_seat(ann, bob):
    token = room(ann, bob)
    play_until(token, away(1), idle=[bob])
    assert play_until(token, lambda table: len(table.results) == 2).seats[1].player == bob


@pytest.mark.parametrize(
    ("open_table", "waits"), [(room, timedelta(days=30)), (public_game, timedelta(minutes=10))]
)
def test_when_everyone_is_away_the_table_waits(ann, bob, open_table, waits):
    token = open_table(ann, bob)

    def deserted(table):
        return table.game.status == "paused"

    assert clock(play_until(token, deserted, idle=[ann, bob])) == waits.total_seconds()
    attendance.come_back(token=token, player_id=bob.pk)
    assert read_table(token).game.status == "playing"

    play_until(token, deserted, idle=[ann, bob])
    assert do_duty(token).task is Task.EXPIRE
    game = Game.objects.get(token=token)
    assert (game.status, game.cause, game.due_at) == ("abandoned", "expired", None)


def test_anyone_seated_pauses_a_friends_game_and_the_clock_starts_afresh(ann, bob, cy):
    token = room(ann, bob, rules=Rules(passing=Passing.NONE))
    play_until(token, turn_of(0))
    rewind(token, seconds=15)
    with pytest.raises(RefusedError, match="not seated"):
        pausing.pause_game(token=token, player_id=cy.pk)
    pausing.pause_game(token=token, player_id=bob.pk)
    with pytest.raises(RefusedError, match="paused"):
        move(token, ann)
    pausing.resume_game(token=token, player_id=ann.pk)
    assert seconds_left(token) > 19


def test_a_public_game_cannot_be_paused(ann):
    with pytest.raises(RefusedError, match="with friends"):
        pausing.pause_game(token=public_game(ann), player_id=ann.pk)


def test_everyone_but_one_leaves_and_that_one_finishes(ann, bob, cy):
    token = room(ann, bob, cy, rules=Rules(target=25))
    play_until(token, turn_of(1))
    for leaver in (ann, bob):
        seating.leave_table(token=token, player_id=leaver.pk)
    game = play_until(token).game
    assert (game.status, game.host) == ("finished", cy)
    endings = dict(game.participants.values_list("player__username", "ending"))
    assert endings == {"Ann": "left", "Bob": "left", "Cy": "finished"}


def test_a_host_lends_a_seat_where_no_clock_would(ann, bob):
    token = room(ann, bob, card_seconds=None, pass_seconds=None)
    play_until(token, turn_of(1))
    with pytest.raises(RefusedError, match="Only the host"):
        rooms.lend_seat(token=token, player_id=bob.pk, person_id=ann.pk)
    rooms.lend_seat(token=token, player_id=ann.pk, person_id=bob.pk)
    assert do_duty(token).task is Task.COMPUTER_MOVE
    assert read_table(token).seats[1].player == bob


def test_a_host_who_is_gone_is_replaced(ann, bob):
    token = room(ann, bob, card_seconds=None, pass_seconds=None)
    play_until(token, turn_of(0))
    attendance.set_online(token=token, player_id=ann.pk, online=False)
    assert do_duty(token).task is Task.NEW_HOST
    assert read_table(token).game.host == bob


@pytest.mark.parametrize(("silence", "charged"), [(1, True), (15, False)])
def test_time_that_the_server_was_down_is_not_charged(ann, bob, silence, charged):
    token = room(ann, bob)
    play_until(token, turn_of(0))
    outages.heartbeat()
    rewind(token, seconds=15)
    NamedLock.objects.update(touched_at=F("touched_at") - timedelta(seconds=silence))
    outages.heartbeat()
    assert (seconds_left(token) < 10) == charged


def test_a_due_game_is_claimed_once_until_its_lease_runs_out(ann):
    token = solo_game(ann)
    rewind(token, seconds=5)

    def claim():
        return scheduling.claim_due(horizon=timedelta(0)).tokens

    assert (claim(), claim()) == ([token], [])
    rewind(token, seconds=scheduling.LEASE.total_seconds())
    assert claim() == [token]


def test_a_game_that_keeps_failing_is_put_aside_until_a_restart(ann):
    token = solo_game(ann)
    for _ in range(scheduling.FAILURES_UNTIL_STUCK):
        assert not Game.objects.get(token=token).stuck
        scheduling.record_failure(token=token)
    assert Game.objects.filter(stuck=True, due_at=None).exists()
    outages.heartbeat(restarted=True)
    assert Game.objects.filter(stuck=False, due_at__isnull=False).exists()


def test_a_game_that_cannot_be_loaded_holds_up_no_restart(ann, bob):
    broken, sound = solo_game(ann), room(bob)
    Round.objects.filter(game__token=broken).update(hands="nonsense")
    rewind(broken, seconds=1)
    rewind(sound, seconds=100)
    outages.heartbeat(restarted=True)
    assert seconds_left(sound) > -10


def test_a_restart_changes_no_seat_where_clocks_run_and_a_busy_server_none_that_is_connected():
    ann, bo = person(), person()
    clocked, unclocked = room(ann, bo), room(ann, bo, card_seconds=None, pass_seconds=None)
    connected = {(clocked, ann.pk), (unclocked, ann.pk)}
    outages.heartbeat(restarted=True, connected=connected)
    offline = [[bool(s.offline_since) for s in read_table(t).people] for t in (clocked, unclocked)]
    assert offline == [[False, False], [False, True]]
    assert outages.seats_without_socket(connected) == [(clocked, bo.pk)]
