"""Web Push subscriptions, and the site's key."""

from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from .users import User


class PushDevice(models.Model):
    """A browser's Web Push subscription."""

    player = models.ForeignKey(
        User, models.CASCADE, related_name="push_devices", verbose_name=gettext_lazy("player")
    )
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    name = models.CharField(gettext_lazy("name"), max_length=40, blank=True)
    # The site's host name in that browser. Push services want it as the sender's contact.
    site_host = models.CharField(max_length=255)
    created_at = models.DateTimeField(gettext_lazy("added"), default=timezone.now)

    class Meta:
        verbose_name = gettext_lazy("push device")
        verbose_name_plural = gettext_lazy("push devices")
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return self.name or gettext("A browser")

    @property
    def service(self) -> str:
        """The push service's host. The rest of the endpoint is a secret."""
        return urlsplit(self.endpoint).netloc


class PushKey(models.Model):
    """The private key that signs the site's Web Push requests (its VAPID key).

    It is kept in the database so that all processes share it and backups include it.
    """

    private_value = models.CharField(max_length=64)  # on the curve P-256, in hexadecimal

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(name="push_key_one_row", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return "VAPID key"
