"""Players' progress in the course. The lessons themselves are in `games.lessons`."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _


class LessonProgress(models.Model):
    """A player's place in one lesson, and their best result in its test."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="lesson_progress",
        db_index=False,
        verbose_name=_("player"),
    )
    lesson = models.CharField(_("lesson"), max_length=32)
    position = models.PositiveSmallIntegerField(default=0, editable=False)  # the next to answer
    missed = models.JSONField(default=list, editable=False)  # positions of the test in progress
    first_tries = models.PositiveSmallIntegerField(_("right at the first try"), default=0)
    passed_at = models.DateTimeField(_("lesson passed"), null=True, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = _("progress in a lesson"), _("progress in lessons")
        default_permissions = ("view",)
        constraints = (models.UniqueConstraint(fields=["player", "lesson"], name="lesson_once"),)

    def __str__(self) -> str:
        return f"{self.player.name}: {self.lesson}"
