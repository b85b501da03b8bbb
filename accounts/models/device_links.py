"""The model for single-use links that sign a guest in on another browser."""

from django.db import models
from django.utils.translation import gettext_lazy

from .fields import SitePathField
from .users import User


class DeviceLink(models.Model):
    """A single-use link that signs a guest in on another browser. Only its hash is stored."""

    guest = models.OneToOneField(User, models.CASCADE, verbose_name=gettext_lazy("guest"))
    digest = models.CharField(max_length=64, unique=True, editable=False)
    destination = SitePathField(max_length=200, editable=False)
    expires_at = models.DateTimeField(gettext_lazy("expires"))

    class Meta:
        verbose_name = gettext_lazy("device link")
        verbose_name_plural = gettext_lazy("device links")
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return self.guest.name
