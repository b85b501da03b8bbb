"""The `Process` model: the latest load figures reported by each server process."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

STALE_AFTER = timedelta(seconds=15)  # a process silent for this long has stopped


class ProcessQuerySet(models.QuerySet["Process"]):
    def running(self) -> "ProcessQuerySet":
        return self.filter(seen_at__gte=timezone.now() - STALE_AFTER)


class Process(models.Model):
    name = models.CharField(max_length=100, primary_key=True)
    seen_at = models.DateTimeField(default=timezone.now)
    people = models.JSONField(
        default=list, help_text=_("Ids, as one person may be on two processes.")
    )
    sockets = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0, help_text=_("In the last minute."))
    lateness = models.FloatField(
        default=0, help_text=_("The worst of the last minute, in seconds.")
    )

    objects = ProcessQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "processes"
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
