"""Named rows on which the server's processes agree."""

from django.db import models
from django.utils import timezone


class NamedLock(models.Model):
    """A lock that holds across processes, and the time at which it was last lit."""

    name = models.CharField(max_length=20, primary_key=True)
    touched_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def lock(cls, name: str) -> "NamedLock":
        """Hold this row until the transaction ends."""
        return cls.objects.select_for_update().get_or_create(name=name)[0]
