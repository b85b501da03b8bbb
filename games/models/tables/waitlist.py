"""Someone who has come to a full room before its deal."""

from django.conf import settings
from django.db import models

from games.models.game import Game


class WaitlistEntry(models.Model):
    """They get the next seat that is freed or added. The row lasts no longer than the wait."""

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
