"""A player's complaint about another, for the administrators."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.game import Game


class Reason(models.TextChoices):
    ABUSE = "abuse", _("Abusive chat")
    NAME = "name", _("Offensive name")
    STALLING = "stalling", _("Stalling on purpose")
    CHEATING = "cheating", _("Cheating or teaming up")
    OTHER = "other", _("Something else")


class Report(models.Model):
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="reports")
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_sent"
    )
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    reason = models.CharField(max_length=10, choices=Reason)
    details = models.CharField(max_length=500, blank=True)
    # Copies: a name can be changed, and a room cleared away, before anyone looks.
    player_name = models.CharField(_("name at the time"), max_length=40)
    chat = models.JSONField(default=list, blank=True)
    sent_at = models.DateTimeField(_("sent"), default=timezone.now)
    resolved_at = models.DateTimeField(_("resolved"), null=True, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = _("report"), _("reports")
        default_permissions = ("view",)
        permissions = (("resolve_report", "Can resolve a report"),)
        indexes = (models.Index(fields=["-id"], name="report_open", condition=Q(resolved_at=None)),)

    def __str__(self) -> str:
        return f"Report on {self.player_name}"
