"""The milestones that players have earned."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.words.milestones import MILESTONES, Wording

from .statistics import Performance


def milestone_choices() -> list[tuple[str, StrOrPromise]]:
    return [(key, wording.name) for key, wording in MILESTONES.items()]


class Milestone(models.Model):
    """One milestone of one player, with the earliest game in which they earned it."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="milestones", db_index=False
    )
    key = models.CharField(_("milestone"), max_length=20, choices=milestone_choices)
    performance = models.ForeignKey(Performance, models.CASCADE, related_name="+")
    round_number = models.PositiveIntegerField(_("round"), null=True, blank=True)
    # True until the last sheet of its game has shown it. Past games' are never shown there.
    is_new = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name, verbose_name_plural = _("milestone"), _("milestones")
        default_permissions = ("view",)
        constraints = (models.UniqueConstraint(fields=["player", "key"], name="milestone_once"),)

    def __str__(self) -> str:
        return f"{self.player.name}: {self.wording.name}"

    @property
    def wording(self) -> Wording:
        return MILESTONES[self.key]
