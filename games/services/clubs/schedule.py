"""Scheduling club nights: setting the schedule, moving or cancelling one, and adding more."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from itertools import islice

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.limits import RateLimit
from games.models import Club
from games.models.club_nights import NIGHT_LENGTH, Night, Reminder, Repeat, Schedule
from games.services.core.database import leases
from games.services.core.errors import RefusedError

from . import reminders
from .members import locked

NIGHTS_AHEAD = 12
KEPT = timedelta(days=90)
MOST_DROPPED = 50
SAME_NIGHT = timedelta(days=3)
"""A night that a new schedule shifts by no more than this keeps its answers and its UID."""
LEASE = timedelta(minutes=1)
CHANGES = RateLimit("night-changes", count=60, seconds=3600)


def plan(*, club: Club, by: int, first: datetime, zone: str, repeat: str) -> None:
    """Set a club's schedule, starting at the local time `first`, and update its nights to match."""
    if repeat == Repeat.MONTHLY and first.day > 28:  # most months have no fifth Friday
        repeat = Repeat.MONTHS_END
    with _changing(club, by) as (fresh, now):
        was_single = Schedule.objects.filter(club=fresh, repeat=Repeat.NEVER).exists()
        rule = {"first_day": first.date(), "time": first.time(), "zone_name": zone}
        fresh.schedule, _ = Schedule.objects.update_or_create(rule | {"repeat": repeat}, club=fresh)
        before = _starts(fresh, now)
        _replan(fresh, now, was_single=was_single)
        if _starts(fresh, now) != before and (night := _future(fresh, now).first()):
            code = "night_moved" if was_single and not fresh.schedule.repeats else "nights_changed"
            _announce(night, code if before else "night_planned", now, by)


def clear(*, club: Club, by: int) -> None:
    """Cancel each of a club's nights that has not begun, and delete its schedule."""
    with _changing(club, by) as (fresh, now):
        following = _future(fresh, now).first()
        for night in fresh.nights.filter(is_dropped=False, starts_at__gt=now):
            _revise(night, now, is_dropped=True, is_cancelled=True)
        if following:
            code = "nights_called_off" if fresh.schedule.repeats else "night_cancelled"
            reminders.announce(following, code, now, by=by, everyone=fresh.schedule.repeats)
        Schedule.objects.filter(club=fresh).delete()


def move(*, club: Club, by: int, night_id: int, to: datetime) -> None:
    with _changing(club, by) as (fresh, now):
        night = _changeable(fresh, night_id)
        if _revise(night, now, starts_at=to, is_cancelled=False):
            _announce(night, "night_moved", now, by)


def cancel(*, club: Club, by: int, night_id: int) -> None:
    with _changing(club, by) as (fresh, now):
        if _revise(night := _changeable(fresh, night_id), now, is_cancelled=True):
            reminders.announce(night, "night_cancelled", now, by=by)


def restore(*, club: Club, by: int, night_id: int) -> None:
    """Undo the cancellation of a club night, and notify the members."""
    with _changing(club, by) as (fresh, now):
        if _revise(night := _changeable(fresh, night_id), now, is_cancelled=False):
            _announce(night, "night_restored", now, by)


def move_back(*, club: Club, by: int, night_id: int) -> None:
    planned_at = _changeable(club, night_id).planned_at
    if planned_at <= timezone.now():
        raise RefusedError("night_time_passed")
    move(club=club, by=by, night_id=night_id, to=planned_at)


def due() -> list[Schedule]:
    """Return the club schedules that now need a reminder sent or a future night created."""
    waiting = Schedule.objects.filter(due_at__lte=timezone.now(), club__closed_at=None)
    return list(waiting.select_related("club").order_by("due_at"))


def claim(schedule: Schedule) -> bool:
    return leases.take(Schedule.objects.filter(pk=schedule.pk), seen=schedule.due_at, length=LEASE)


def advance(club: Club) -> None:
    """Create the club's next scheduled nights that do not exist yet, and send due reminders."""
    with locked(club, closed_too=True) as fresh:
        if fresh.closed_at or not hasattr(fresh, "schedule"):
            return
        now = timezone.now()
        have = set(fresh.nights.filter(is_dropped=False).values_list("day", flat=True))
        for day, start in _dates(fresh, now).items():
            if day not in have:
                fresh.nights.create(day=day, planned_at=start, starts_at=start)
        for night in fresh.nights.coming():
            reminders.remind(night, now)
        _tidy(fresh, now)


@contextmanager
def _changing(club: Club, by: int) -> Iterator[tuple[Club, datetime]]:
    with locked(club, organiser=by) as fresh:
        if not CHANGES.allow(by):
            raise RefusedError("too_many_night_changes", most=CHANGES.count)
        now = timezone.now()
        yield fresh, now
        _tidy(fresh, now)


def _changeable(club: Club, night_id: int) -> Night:
    night = club.nights.listed().filter(pk=night_id, club__schedule__isnull=False).first()
    if night is None:
        raise RefusedError("night_gone")
    return night


def _dates(club: Club, now: datetime) -> dict[date, datetime]:
    return dict(islice(club.schedule.dates_after(now), NIGHTS_AHEAD))


def _future(club: Club, now: datetime) -> QuerySet[Night]:
    return club.nights.coming().filter(starts_at__gt=now)


def _starts(club: Club, now: datetime) -> list[datetime]:
    return list(_future(club, now).values_list("starts_at", flat=True))


def _replan(club: Club, now: datetime, *, was_single: bool) -> None:
    """Fit a club's nights to its new schedule: reuse or create one for each date, drop the rest."""
    repeats = club.schedule.repeats
    current = Q(planned_at__gt=now) | Q(starts_at__gt=now - NIGHT_LENGTH)
    spare = list(club.nights.filter(current).order_by("is_dropped", "planned_at"))
    for day, start in _dates(club, now).items():
        ahead = (each for each in spare if each.starts_at > now and not each.is_dropped)
        if was_single and not repeats:
            near = [each for each in ahead if not each.is_cancelled]
        else:
            near = [each for each in ahead if abs(each.day - day) <= SAME_NIGHT]
        night = next(iter(near + [each for each in spare if each.day == day]), None)
        if night is None:
            club.nights.create(day=day, planned_at=start, starts_at=start)
            continue
        spare.remove(night)
        # A move or a cancellation of one night outlasts a change to the series.
        is_kept = repeats and not was_single and not night.is_dropped
        starts_at = night.starts_at if is_kept and night.is_moved else start
        cancelled = is_kept and night.is_cancelled
        night.day, night.planned_at, night.is_dropped = day, start, False
        night.save()
        _revise(night, now, starts_at=starts_at, is_cancelled=cancelled)
    for night in spare:
        is_postponed = repeats and not was_single and night.planned_at <= now
        if night.starts_at > now and not is_postponed:
            _revise(night, now, is_dropped=True, is_cancelled=True)


def _revise(night: Night, now: datetime, **fields: object) -> bool:
    """Update a club night's fields, and return whether any changed.

    A change resets its reminders, and increases its iCalendar SEQUENCE so that calendars update.
    """
    if all(getattr(night, name) == value for name, value in fields.items()):
        return False
    for name, value in fields.items():
        setattr(night, name, value)
    night.sequence, night.changed_at, night.reminded = night.sequence + 1, now, Reminder.NONE
    night.save()
    reminders.withdraw(night)
    return True


def _announce(night: Night, code: str, now: datetime, by: int) -> None:
    """Notify all members of a night's new time, and skip a day-before reminder that is now due."""
    due_now = min(reminders.reminder_due(night, now), Reminder.DAY_BEFORE)
    night.reminded = max(night.reminded, due_now)
    night.save(update_fields=["reminded"])
    reminders.announce(night, code, now, by=by, everyone=True)


def _tidy(club: Club, now: datetime) -> None:
    """Delete a club's old nights, and store when its schedule next needs a reminder or a night."""
    dropped = club.nights.filter(is_dropped=True).order_by("-changed_at", "starts_at")
    surplus = list(dropped.values_list("pk", flat=True)[MOST_DROPPED:])
    club.nights.filter(Q(starts_at__lt=now - KEPT, planned_at__lt=now) | Q(pk__in=surplus)).delete()
    if schedule := Schedule.objects.filter(club=club).first():
        times = [reminders.next_reminder_at(night) for night in club.nights.coming()]
        times += [start for _, start in islice(schedule.dates_after(now), 1)]  # to add a night
        schedule.due_at = min(filter(None, times), default=None)
        schedule.save(update_fields=["due_at"])
