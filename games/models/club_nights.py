"""Models for club nights: the repeating schedule, each night, and who is coming to it."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Self
from uuid import uuid4
from zoneinfo import ZoneInfo

from dateutil import rrule
from django.db import models
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .clubs import Club, Membership

NIGHT_LENGTH = timedelta(hours=2)


def moment_in(zone: tzinfo, wall_clock: datetime) -> datetime:
    """The moment, in UTC, at which the zone's clocks show this time.

    As in RFC 5545, a time that comes twice is the first, and one that is skipped is an hour later.
    """
    return wall_clock.replace(tzinfo=zone, fold=0).astimezone(UTC)


def new_uid() -> str:
    return str(uuid4())


class Repeat(models.TextChoices):
    NEVER = "never", _("Just once")
    WEEKLY = "weekly", _("Every week")
    FORTNIGHTLY = "fortnightly", _("Every second week")
    MONTHLY = "monthly", _("Monthly, e.g. the first Friday")
    MONTHS_END = "months_end", _("Monthly, e.g. the last Friday")


class Schedule(models.Model):
    """When a club meets: a first day, a local time and time zone, and how often it repeats."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="schedule")
    first_day = models.DateField(_("first night"))
    time = models.TimeField(_("time"))
    # Empty for a night from a release that kept only UTC.
    zone_name = models.CharField(_("time zone"), max_length=64, blank=True)
    repeat = models.CharField(_("repeats"), max_length=12, choices=Repeat, default=Repeat.NEVER)
    due_at = models.DateTimeField(null=True, blank=True, editable=False, db_index=True)

    class Meta:
        verbose_name, verbose_name_plural = _("schedule"), _("schedules")
        default_permissions = ()

    def __str__(self) -> str:
        return self.get_repeat_display()

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.zone_name) if self.zone_name else UTC

    @property
    def repeats(self) -> bool:
        return self.repeat != Repeat.NEVER

    @property
    def week_of_month(self) -> int | None:
        """The week of the month (1 to 4, or -1 for the last) if monthly, and otherwise None."""
        by_repeat: dict[str, int] = {
            Repeat.MONTHLY: (self.first_day.day + 6) // 7,
            Repeat.MONTHS_END: -1,
        }
        return by_repeat.get(self.repeat)

    def dates_after(self, moment: datetime) -> Iterator[tuple[date, datetime]]:
        """Yield the date and start time of each scheduled club night after `moment`."""
        first = datetime.combine(self.first_day, self.time)
        if week := self.week_of_month:
            rule = rrule.rrule(rrule.MONTHLY, first, byweekday=rrule.weekday(first.weekday(), week))
        else:
            weeks = 2 if self.repeat == Repeat.FORTNIGHTLY else 1
            rule = rrule.rrule(rrule.WEEKLY, first, weeks, count=None if self.repeats else 1)
        starts = ((each.date(), moment_in(self.zone, each)) for each in rule)
        return ((day, start) for day, start in starts if start > moment)


class Reminder(models.IntegerChoices):
    NONE = 0
    DAY_BEFORE = 1
    STARTING = 2


class NightQuerySet(models.QuerySet["Night"]):
    def listed(self) -> Self:
        """Filter to the club nights that are not over, soonest first, including cancelled ones."""
        ahead = self.filter(is_dropped=False, starts_at__gt=timezone.now() - NIGHT_LENGTH)
        return ahead.filter(club__closed_at=None).order_by("starts_at", "pk")

    def coming(self) -> Self:
        return self.listed().filter(is_cancelled=False)

    def revise(self) -> None:
        """Mark the future nights as changed, so that subscribed calendar apps update them."""
        now = timezone.now()
        self.filter(starts_at__gt=now).update(sequence=F("sequence") + 1, changed_at=now)


class Night(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    # For calendars, which update an event only for the same UID with a higher SEQUENCE.
    uid = models.CharField(max_length=36, default=new_uid, editable=False)
    sequence = models.PositiveIntegerField(default=0, editable=False)
    changed_at = models.DateTimeField(default=timezone.now, editable=False)
    # Where the schedule puts it. `starts_at` differs if this one night was moved.
    day = models.DateField(editable=False)
    planned_at = models.DateTimeField(_("planned for"))
    starts_at = models.DateTimeField(_("starts"))
    is_cancelled = models.BooleanField(_("cancelled"), default=False)
    # The schedule no longer has it. The row stays to tell calendars so.
    is_dropped = models.BooleanField(default=False, editable=False)
    reminded = models.PositiveSmallIntegerField(default=Reminder.NONE.value, editable=False)

    objects = NightQuerySet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = _("night"), _("nights")
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.day)

    def get_absolute_url(self) -> str:
        return f"{reverse('club_nights', args=[self.club.slug])}#night-{self.pk}"

    @property
    def is_moved(self) -> bool:
        return self.starts_at != self.planned_at


class Reply(models.TextChoices):
    YES = "yes", pgettext_lazy("coming to a night", "Yes")
    MAYBE = "maybe", pgettext_lazy("coming to a night", "Maybe")
    NO = "no", pgettext_lazy("coming to a night", "No")


class NightAnswer(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="answers", db_index=False)
    member = models.ForeignKey(Membership, models.CASCADE, related_name="answers")
    reply = models.CharField(max_length=5, choices=Reply)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["night", "member"], name="answer_once"),)

    def __str__(self) -> str:
        return self.get_reply_display()
