"""The daily deal: four rounds that are the same for everyone, and each player's one attempt."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.game import Game


class Day(NamedTuple):
    """A date, and the time zone whose midnights begin and end it."""

    date: date
    zone: str

    @property
    def starts_at(self) -> datetime:
        return datetime.combine(self.date, time(), ZoneInfo(self.zone)).astimezone(UTC)

    @property
    def ends_at(self) -> datetime:
        return self.next.starts_at

    @property
    def next(self) -> "Day":
        return Day(self.date + timedelta(days=1), self.zone)


def today() -> Day:
    """Return the current day for the daily deal, with the time zone that defines it.

    A day whose cards are dealt keeps its time zone, so changing `HEARTS_TIME_ZONE` neither ends
    that day early nor goes back to a date whose cards are public.
    """
    local = Day(timezone.localdate(timezone=timezone.get_default_timezone()), settings.TIME_ZONE)
    # No zone is over two dates ahead of another. A later deal was made by a wrong clock.
    dealt = DailyDeal.objects.filter(day__lte=local.date + timedelta(days=2)).order_by("-day")
    if (row := dealt.values_list("day", "zone").first()) is None:
        return local
    latest = Day(*row)
    if timezone.now() < latest.ends_at:
        return latest
    return local._replace(date=max(local.date, latest.next.date))


def day_of(dealt: date) -> Day:
    """Return the `Day` for a date, in the time zone of that date's daily deal if it has one."""
    zone = DailyDeal.objects.filter(day=dealt).values_list("zone", flat=True).first()
    return Day(dealt, zone or settings.TIME_ZONE)


def day_of_attempt(game: Game) -> Day | None:
    """The day of a daily deal's game. None for any other game."""
    if not game.policy.contest:
        return None
    row = DailyDeal.objects.filter(attempts__game=game.pk).values_list("day", "zone").first()
    return Day(*row) if row else None


class DailyDeal(models.Model):
    day = models.DateField(primary_key=True)
    zone = models.CharField(
        _("time zone"), max_length=64, default="UTC", db_default="UTC", editable=False
    )
    deals = models.JSONField(editable=False, help_text=_("The hands of each round."))
    expert_scores = models.JSONField(null=True, blank=True, help_text=_("By round."))
    expert_due_at = models.DateTimeField(
        null=True,
        blank=True,
        default=timezone.now,
        help_text=_("When Expert is next set to play it."),
    )

    def __str__(self) -> str:
        return f"Daily deal of {self.day}"

    @property
    def closes_at(self) -> datetime:
        return Day(self.day, self.zone).ends_at

    @property
    def expert_total(self) -> int | None:
        return None if self.expert_scores is None else sum(self.expert_scores)


class DailyAttempt(models.Model):
    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="daily_attempts", db_index=False
    )
    game = models.OneToOneField(Game, models.CASCADE, related_name="daily_attempt")
    total = models.IntegerField(
        null=True, blank=True, help_text=_("Set if finished within the day.")
    )

    class Meta:
        indexes = (models.Index(fields=["deal", "total"], name="daily_standings"),)
        constraints = (models.UniqueConstraint(fields=["player", "deal"], name="daily_once"),)

    def __str__(self) -> str:
        return f"{self.player.name} on {self.deal_id}"
