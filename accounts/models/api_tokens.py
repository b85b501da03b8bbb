"""Tokens for the HTTP API."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from .users import User


class ApiToken(models.Model):
    """A bearer token. Only its hash is stored, and revoking it deletes the row."""

    class Scope(models.TextChoices):
        READ = "read", gettext_lazy("Reads only")
        PLAY = "play", gettext_lazy("Reads and plays")

    user = models.ForeignKey(
        User, models.CASCADE, related_name="api_tokens", verbose_name=gettext_lazy("player")
    )
    name = models.CharField(gettext_lazy("name"), max_length=40)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    scope = models.CharField(gettext_lazy("scope"), max_length=4, choices=Scope)
    created_at = models.DateTimeField(gettext_lazy("added"), default=timezone.now)
    last_used_at = models.DateTimeField(gettext_lazy("last used"), null=True, editable=False)

    class Meta:
        verbose_name = gettext_lazy("API token")
        verbose_name_plural = gettext_lazy("API tokens")
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return self.name
