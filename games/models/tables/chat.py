"""Chat messages, blocks and mutes."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.models.game import Game

MAX_CHAT_LENGTH = 200


class ChatMessage(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="chat")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chat")
    text = models.CharField(max_length=MAX_CHAT_LENGTH)
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.text


class Block(models.Model):
    """A block by `player`: it hides `blocked`'s chat, and matchmaking keeps the two apart."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False
    )
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["player", "blocked"], name="block_once"),
            models.CheckConstraint(condition=~Q(player=F("blocked")), name="block_not_oneself"),
        )

    def __str__(self) -> str:
        return f"{self.player.name} blocks {self.blocked.name}"


class Mute(models.Model):
    """`player` has hidden the chat of `muted` in this game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="mutes", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mutes")
    muted = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["game", "player", "muted"], name="mute_once"),
        )

    def __str__(self) -> str:
        return f"{self.player.name} mutes {self.muted.name}"
