"""The daily deal: four rounds that are the same for everyone, and each player's one attempt."""

from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.game import Game


def utc_today() -> date:
    return timezone.now().astimezone(UTC).date()


class DailyDeal(models.Model):
    day = models.DateField(primary_key=True)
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
        return datetime.combine(self.day + timedelta(days=1), time(), UTC)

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
