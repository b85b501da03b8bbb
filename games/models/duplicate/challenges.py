"""A challenge: a finished game against computers, whose deals others may play."""

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.game import Game, new_token


class Challenge(models.Model):
    token = models.CharField(max_length=16, unique=True, default=new_token, editable=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="challenge", editable=False)
    created_at = models.DateTimeField(_("sent"), default=timezone.now, editable=False)
    closes_at = models.DateTimeField(_("closes"))

    class Meta:
        verbose_name, verbose_name_plural = _("challenge"), _("challenges")
        default_permissions = ("view", "change")

    def __str__(self) -> str:
        return f"Challenge {self.token}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.token])

    @property
    def is_open(self) -> bool:
        return timezone.now() < self.closes_at
