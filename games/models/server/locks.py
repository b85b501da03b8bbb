"""Named database locks, shared by the server's processes."""

from django.db import models
from django.utils import timezone


class NamedLock(models.Model):
    """A row used as a lock across processes, with the time at which its job last ran."""

    name = models.CharField(max_length=20, primary_key=True)
    touched_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def lock(cls, name: str) -> "NamedLock":
        """Lock the row with this name until the transaction ends, creating it if necessary."""
        return cls.objects.select_for_update().get_or_create(name=name)[0]
