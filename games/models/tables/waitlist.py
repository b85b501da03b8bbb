"""The waiting list of a full room."""

from django.conf import settings
from django.db import models

from games.models.game import Game


class WaitlistEntry(models.Model):
    """A player waiting for a seat in a full room, before its first deal."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="waitlist_entries", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="waitlist_entries"
    )

    class Meta:
        default_permissions = ()
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=["game", "player"], name="waitlist_once"),)

    def __str__(self) -> str:
        return f"{self.player.name} waits for a seat at {self.game}"
