"""HEARTS_TIME_ZONE: the day turns at the site's midnight, and changing the zone harms nobody."""

from datetime import UTC, date, datetime, timedelta
from itertools import permutations

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from games.live.render.contents import all_regions
from games.models import DailyAttempt, DailyDeal, Day, Kind, today
from games.services.core.access.duplicate_seals import is_sealed
from games.services.core.reading import read_table
from games.services.duplicate import daily, daily_week
from games.services.play.opening import create_table
from hearts_site.config import environment
from tests.history.games import play

CALIFORNIA = "America/Los_Angeles"
HOUR = timedelta(hours=1)


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = datetime(2027, 6, 6, 19, tzinfo=UTC)  # noon on a Sunday in California

    monkeypatch.setattr(timezone, "now", lambda: Clock.now)
    return Clock


def finish_today(player):
    day = today()
    deal, _ = DailyDeal.objects.get_or_create(
        day=day.date, defaults={"zone": day.zone, "deals": []}
    )
    game = create_table(Kind.DAILY, daily.RULES)
    DailyAttempt.objects.get_or_create(
        deal=deal, player=player, defaults={"game": game, "total": 9}
    )


def test_the_deal_ends_at_the_sites_midnight(settings, clock, ann, ann_client):
    settings.TIME_ZONE = CALIFORNIA
    game = daily.attempt_daily(player=ann)
    rules_in_force = all_regions(read_table(game.token), 0)["in_force"]
    assert "by midnight on 6 June (America/Los Angeles)" in rules_in_force

    clock.now += 11.9 * HOUR
    assert daily.attempt_daily(player=ann) == game
    assert DailyAttempt.objects.get(game=play(game)).total is not None
    page = ann_client.get("/daily/")
    assert 'datetime="2027-06-07T07:00:00+00:00"' in page.text
    assert (page.context["monday"], page.context["streak"]) == (date(2027, 5, 31), 1)
    assert is_sealed(game)

    clock.now += 0.1 * HOUR
    assert not is_sealed(game)
    assert ann_client.get("/daily/").context["monday"] == date(2027, 6, 7)
    assert daily.attempt_daily(player=ann) != game


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        (CALIFORNIA, date(2027, 3, 14), 23),
        (CALIFORNIA, date(2027, 11, 7), 25),
        ("America/Havana", date(2027, 3, 14), 23),  # It has no 00:00 on this day,
        ("America/Havana", date(2027, 11, 7), 25),  # and two on this.
    ],
)
def test_daylight_saving_changes_a_days_length_and_no_streak(
    settings, clock, ann, zone, day, hours
):
    settings.TIME_ZONE, changing = zone, Day(day, zone)
    assert changing.ends_at - changing.starts_at == hours * HOUR
    clock.now = changing.starts_at - timedelta(seconds=1)
    finish_today(ann)
    for clock.now in (changing.starts_at, changing.ends_at - timedelta(seconds=1)):
        assert (today(), daily_week.streak(ann.pk, today())) == (changing, 1)
    clock.now = changing.ends_at
    assert daily_week.streak(ann.pk, today()) == 0


@pytest.mark.parametrize(
    ("old", "new"), list(permutations(["Pacific/Pago_Pago", "UTC", "Pacific/Kiritimati"], 2))
)
@pytest.mark.parametrize("changed_after", [1, 13, 35])
def test_a_change_of_zone_keeps_attempts_seals_and_streaks(
    settings, clock, ann, old, new, changed_after
):
    """Ann plays every 24 hours, and the zone changes so many hours after her first game."""
    settings.TIME_ZONE = old
    clock.now = today().starts_at + HOUR / 2
    game = daily.attempt_daily(player=ann)
    first = today()
    DailyAttempt.objects.update(total=9)
    dates = []
    for hour in range(1, 76, 2):
        clock.now = first.starts_at + (hour + 0.5) * HOUR
        settings.TIME_ZONE = new if hour >= changed_after else old
        if hour % 24 == 23:
            finish_today(ann)
        dates.append(today().date)
        assert is_sealed(game) == (today() == first) == (hour < 24)
        assert daily_week.streak(ann.pk, today()) == DailyAttempt.objects.count()
    assert today().zone == new
    assert DailyAttempt.objects.count() >= 2
    assert all(each > first.date for each in dates[12:])


@pytest.mark.parametrize("typed", [CALIFORNIA, " america/los angeles "])
def test_the_name_is_read_as_people_type_it(monkeypatch, typed):
    monkeypatch.setenv("HEARTS_TIME_ZONE", typed)
    assert environment.time_zone("HEARTS_TIME_ZONE") == CALIFORNIA


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("Berlin", "Did you mean Europe/Berlin?"),
        ("Europe/Pariss", "Did you mean Europe/Paris?"),
        ("GMT+2", "such as America/Los_Angeles, not 'GMT+2'."),
    ],
)
def test_a_bad_name_is_refused_with_the_nearest(monkeypatch, typed, ending):
    monkeypatch.setenv("HEARTS_TIME_ZONE", typed)
    with pytest.raises(ImproperlyConfigured, match="HEARTS_TIME_ZONE") as refusal:
        environment.time_zone("HEARTS_TIME_ZONE")
    assert str(refusal.value).endswith(ending)
