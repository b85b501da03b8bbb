"""Presence: the players who have a page open, and what those pages show."""

from django.conf import settings
from django.db import models


class Presence(models.Model):
    """A record that a player has a page of one game, club or other topic open, in one process.

    It is written only when that changes, and not periodically.
    """

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="presences", db_index=False
    )
    topic = models.CharField(max_length=100, blank=True)  # blank for any page of the site
    process = models.CharField(max_length=20, blank=True)  # blank for a page that is still loading
    is_visible = models.BooleanField(default=False)
    expires_at = models.DateTimeField(null=True, blank=True)  # set while no socket backs the row

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["player", "topic", "process"], name="presence_once"),
        )

    def __str__(self) -> str:
        return f"Player {self.player_id} at {self.topic or 'the site'}"
