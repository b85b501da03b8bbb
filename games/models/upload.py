"""Large uploads of game records, queued for a background process."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .game import Game


class Upload(models.Model):
    """A queued upload and its progress. It is deleted once its owner has seen the result."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="uploads", verbose_name=_("player")
    )
    created_at = models.DateTimeField(_("received"), default=timezone.now)
    due_at = models.DateTimeField(null=True, editable=False)  # empty once it has finished
    failures = models.PositiveSmallIntegerField(_("failures"), default=0)
    rounds = models.PositiveIntegerField(_("rounds"))
    rounds_done = models.PositiveIntegerField(_("rounds read"), default=0)
    outcome = models.JSONField(default=dict, editable=False)  # of the records that are done
    half_stored = models.ForeignKey(
        Game, models.SET_NULL, null=True, editable=False, related_name="+"
    )

    class Meta:
        verbose_name, verbose_name_plural = _("upload"), _("uploads")
        default_permissions = ("view", "delete")
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"Upload {self.pk}"


class UploadedFile(models.Model):
    """An upload's compressed file. It is separate, as SQLite rewrites a row on each update."""

    upload = models.OneToOneField(Upload, models.CASCADE, primary_key=True, related_name="file")
    compressed = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"File of upload {self.pk}"
