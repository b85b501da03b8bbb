"""Private seat state: what only a seat's own player may know, apart from their cards."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models.game import Game


class PrivateSeat(models.Model):
    """One player's private state in a game, such as premoves and the last card that they saw.

    Changing it does not increase `Game.version`.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="private_seats", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="private_seats"
    )
    plans = models.JSONField(default=list, editable=False)  # each is [trick, condition, card]
    plays_forced = models.BooleanField(default=True, editable=False)
    seen_round = models.PositiveIntegerField(default=0, editable=False)
    seen_cards = models.PositiveSmallIntegerField(default=0, editable=False)
    awaited_turn = models.CharField(max_length=40, blank=True, editable=False)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["game", "player"], name="private_once"),)
        indexes = (
            models.Index(fields=["player"], name="private_awaited", condition=~Q(awaited_turn="")),
        )

    def __str__(self) -> str:
        return f"Private state of {self.player.name} at {self.game}"
