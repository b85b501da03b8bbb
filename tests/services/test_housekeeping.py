import asyncio
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from accounts.models import User
from games.live.jobs import housekeeping as sweeping
from games.live.runtime import database
from games.models import Block, Game
from games.services.ops import housekeeping
from games.services.play.seating import leave_table
from tests.support.tables import do_duty, room, solo_game


def ago(days):
    return timezone.now() - timedelta(days=days)


def guest(days_old, **fields):
    made = User.objects.create_guest()
    User.objects.filter(pk=made.pk).update(date_joined=ago(days_old), **fields)
    return made


def test_only_what_nobody_will_miss_is_cleared(ann, monkeypatch):
    monkeypatch.setattr(housekeeping, "BATCH", 2)
    monkeypatch.setattr(sweeping, "REST_SECONDS", 0)
    User.objects.update(date_joined=ago(999))
    player, blocked, host_of_nothing = guest(999), guest(999), guest(30)
    kept = {ann, player, blocked, guest(6), guest(30, nickname="Cy")}
    kept.add(guest(30, preferences={"pace": "quick"}))
    for _ in range(3):
        guest(8), guest(401, nickname="Di")
    Block.objects.create(player=ann, blocked=blocked)

    left, waiting = solo_game(player), room(ann, start=False)
    leave_table(token=left, player_id=player.pk)
    stale, recent = room(host_of_nothing, start=False), room(ann, start=False)
    do_duty(stale), do_duty(recent)
    assert (
        Game.objects.filter(token__in=[left, stale]).exclude(ended_at=None).update(ended_at=ago(8))
    )
    Session.objects.create(session_key="expired", expire_date=ago(1))
    Session.objects.create(session_key="live", expire_date=ago(-1))

    asyncio.run(sweeping.sweep())
    assert set(User.objects.all()) == kept
    assert set(Game.objects.values_list("token", flat=True)) == {left, waiting, recent}
    assert Session.objects.get().pk == "live"


def test_sqlites_statistics_follow_growth_and_are_otherwise_not_written_again(ann, monkeypatch):
    monkeypatch.setattr(sweeping, "GROWTH", 1)  # Ids go on from earlier tests.
    statistics = sweeping.Statistics()
    for games in (1, 2):
        solo_game(ann)
        asyncio.run(statistics.update_if_stale())
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("SELECT stat FROM sqlite_stat1 WHERE idx = 'game_status_kind'")
                assert cursor.fetchone()[0].split()[0] == str(games)
    monkeypatch.setattr(database, "write", lambda *_: pytest.fail("There was nothing to write"))
    asyncio.run(statistics.update_if_stale())
    asyncio.run(sweeping.sweep())


def test_a_guest_who_sits_down_meanwhile_stays():
    late = guest(8)
    batch = housekeeping.next_batch(housekeeping.empty_guests)
    assert batch == [late.pk]
    solo_game(late)
    housekeeping.clear(housekeeping.empty_guests, batch)
    assert User.objects.get() == late
