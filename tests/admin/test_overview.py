"""The figures on the panel's first page."""

from datetime import timedelta
from types import SimpleNamespace

from django.utils import timezone

from games.live.jobs import process_stats
from games.models import Game, Move, Process
from games.services.core.announce import committed
from games.services.moderation import administration
from games.services.ops import overview
from tests.support.tables import play_until, room, solo_game


def ago(seconds):
    return timezone.now() - timedelta(seconds=seconds)


def test_tables_are_counted_by_state(ann, bob):
    room(ann, start=False)
    room(ann, bob)
    Game.objects.filter(token=solo_game(ann)).update(stuck=True)
    administration.pause(token=solo_game(ann))
    administration.end(token=solo_game(ann))
    counted = overview.count_tables()
    assert counted == overview.Tables(waiting=1, playing=2, playing_shared=1, paused=1, stuck=1)


def test_processes_add_up_and_a_person_counts_once(staff):
    for process in (
        Process("long gone", seen_at=ago(7200)),
        Process("gone", seen_at=ago(60), people=[9], sockets=9, moves=9, lateness=9),
        Process("one", people=[1, 2], sockets=3, moves=1000, lateness=0.5),
        Process("two", people=[2, 3], sockets=2, moves=1, lateness=0.25),
    ):
        overview.record_process(process=process)
    assert overview.activity()[1:] == (3, 5, 1001, 0.5)
    assert Process.objects.count() == 3
    assert "<b>1,001</b> moves a minute" in staff.get("/admin/").text


def test_a_stopped_scheduler_shows(staff, ann):
    solo_game(ann)
    Game.objects.update(due_at=ago(100), updated_at=ago(101))
    assert overview.activity().lateness >= 100
    assert "No server process has reported" in staff.get("/admin/games/game/overview/").text


def test_a_process_counts_the_last_minute(transactional_db, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 1000)
    monkeypatch.setattr(process_stats, "time", clock)
    meter = process_stats.Meter()
    committed.connect(meter.count_moves)
    token = solo_game()
    play_until(token, lambda table: table.game.round_number == 2 and table.moves_made == 2)
    meter.record_lateness(0.4)
    clock.monotonic = lambda: 1059
    meter.record_lateness(0.1)
    made = Move.objects.count()
    assert meter.read()[2:] == (made, made, 0.4)
    clock.monotonic = lambda: 1060
    assert meter.read()[2:] == (made, 0, 0.1)
