"""What went wrong in a bot account's play, for its owner to read."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import words
from games.models.game import Game
from games.rules.stored_messages import read_message


class BotIncident(models.Model):
    class Kind(models.TextChoices):
        TIMEOUT = "timeout", _("Out of time")
        ILLEGAL = "illegal", _("Illegal move")
        STAND_IN = "stand_in", _("Seat lost")

    bot = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="incidents", verbose_name=_("bot")
    )
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", verbose_name=_("game"))
    round_number = models.PositiveIntegerField(_("round"))
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    # The cause of an illegal move can name a card in the bot's hand.
    message = models.JSONField(editable=False)
    created_at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("bot incident"), _("bot incidents")
        default_permissions = ("view",)
        ordering = ("-pk",)

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def sentence(self) -> str:
        return words.say(read_message(self.message))
