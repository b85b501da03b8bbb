"""Models for who may use the site: its access settings, and invitations to sign up."""

import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy


class Admission(models.Model):
    """Whether the site is private and allows sign-up and guests. Without a row, defaults apply."""

    private = models.BooleanField(
        gettext_lazy("the site is private"),
        default=False,
        db_default=False,
        help_text=gettext_lazy(
            "Only those with an account see anything, whatever the switches below say. "
            "Guests are shut out at once, and new members need an invitation."
        ),
    )
    sign_up_open = models.BooleanField(
        gettext_lazy("sign-up is open"),
        default=True,
        help_text=gettext_lazy(
            "While it is closed, new members need an invitation, or to be added by you."
        ),
    )
    guests_welcome = models.BooleanField(
        gettext_lazy("guests may play"),
        default=True,
        help_text=gettext_lazy("Guests who are in a game when this is turned off can finish it."),
    )
    note = models.CharField(
        gettext_lazy("note for visitors"),
        max_length=300,
        blank=True,
        help_text=gettext_lazy(
            "Shown to those who are turned away: whom to ask for an account, say."
        ),
    )

    class Meta:
        verbose_name = verbose_name_plural = gettext_lazy("privacy, sign-up and guest play")
        default_permissions = ("view", "change")
        constraints = [models.CheckConstraint(name="admission_one_row", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return gettext("Privacy, sign-up and guest play")

    @classmethod
    def current(cls) -> "Admission":
        return cls.objects.first() or cls(pk=1)

    @property
    def is_private(self) -> bool:
        return bool(settings.HEARTS_PRIVATE) or self.private

    @property
    def takes_sign_ups(self) -> bool:
        return self.sign_up_open and not self.is_private

    @property
    def takes_guests(self) -> bool:
        return self.guests_welcome and not self.is_private


def invitation_token() -> str:
    return secrets.token_hex(16)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    """A link that lets people sign up, even where nobody else may."""

    token = models.CharField(max_length=32, unique=True, default=invitation_token, editable=False)
    label = models.CharField(
        gettext_lazy("for"),
        max_length=80,
        blank=True,
        help_text=gettext_lazy("A reminder of whom you gave it to. Only staff see it."),
    )
    places = models.PositiveSmallIntegerField(
        gettext_lazy("places"),
        null=True,
        blank=True,
        default=1,
        validators=[MinValueValidator(1)],
        help_text=gettext_lazy("How many people may join with it. Leave it empty for any number."),
    )
    used = models.PositiveIntegerField(default=0, editable=False)
    expires_at = models.DateTimeField(
        gettext_lazy("expires"),
        null=True,
        blank=True,
        default=in_two_weeks,
        help_text=gettext_lazy("In the site’s time zone. Leave it empty for never."),
    )
    is_withdrawn = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = gettext_lazy("invitation")
        verbose_name_plural = gettext_lazy("invitations")
        default_permissions = ("add", "change", "view")

    def __str__(self) -> str:
        if self.label:
            return gettext("Invitation for %(label)s") % {"label": self.label}
        return gettext("Invitation %(number)s") % {"number": self.pk}

    def get_absolute_url(self) -> str:
        return reverse("accounts:invitation", args=[self.token])

    @property
    def why_closed(self) -> str:
        """The reason why the link no longer works, or "" if it does."""
        if self.is_withdrawn:
            return gettext("This invitation has been withdrawn.")
        if self.places is not None and self.used >= self.places:
            return gettext("This invitation has been used up.")
        if self.expires_at and self.expires_at <= timezone.now():
            return gettext("This invitation has expired.")
        return ""
