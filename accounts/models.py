import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, ClassVar
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models
from django.db.models.lookups import Exact
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from accounts import names
from accounts.faces import FACES
from accounts.stock_names import StockName, in_english

NAME_TAKEN = gettext_lazy("That name is taken.")


class EmailState(models.TextChoices):
    PENDING = "pending", gettext_lazy("Not confirmed: gets only a confirmation link")
    # Entered by staff, or stored before addresses were confirmed.
    TRUSTED = "trusted", gettext_lazy("Not confirmed: gets password resets, but no notifications")
    CONFIRMED = "confirmed", gettext_lazy("Confirmed by its owner")


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        """The account with this name, however it is typed."""
        return self.filter(username_key=names.key(name))

    def matching(self, typed: str) -> models.QuerySet["User"]:
        """Return the users whose display name contains this text, ignoring case."""
        key = names.key(in_english(typed) or typed)
        found = models.Q(is_guest=False, username_key__contains=key)
        found |= models.Q(nickname_key__contains=key)
        if (number := names.guest_number(key)) is not None:
            found |= models.Q(Exact(models.F("pk") % 9000 + 1000, number), is_guest=True)
        return self.filter(found) if key else self.none()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    async def aget_by_natural_key(self, username: str | None) -> "User":
        return await self.named(username or "").aget()

    def create_guest(self) -> "User":
        # No account can have this username, since a name may not contain "#".
        return self.create_user(f"#{secrets.token_hex(11)}", is_guest=True)


def face_choices() -> list[tuple[str, Any]]:
    return list(FACES.items())


class User(auth.AbstractUser):
    """A player. A guest is one with no password, known only by a browser's session."""

    username = models.CharField(
        gettext_lazy("name"),
        max_length=names.LONGEST_NAME,
        unique=True,
        validators=[names.validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    # SQLite's lower() knows only ASCII, so the folded name is stored. Folding can lengthen it.
    username_key = models.CharField(max_length=4 * names.LONGEST_NAME, unique=True, editable=False)
    is_guest = models.BooleanField(gettext_lazy("guest"), default=False)
    nickname = models.CharField(
        gettext_lazy("nickname"),
        max_length=names.LONGEST_NAME,
        blank=True,
        validators=[names.validate_name],
        help_text=gettext_lazy("The name that a guest has picked."),
    )
    nickname_key = models.CharField(max_length=4 * names.LONGEST_NAME, blank=True, editable=False)
    is_muted = models.BooleanField(gettext_lazy("muted"), default=False)
    muted_as = models.CharField(
        max_length=names.LONGEST_NAME,
        blank=True,
        default="",
        db_default="",
        editable=False,
        help_text=gettext_lazy("The guest whose mute this account took over."),
    )
    suspended_for = models.CharField(
        max_length=200, blank=True, help_text=gettext_lazy("The player is told.")
    )
    preferences = models.JSONField(default=dict, blank=True)
    face = models.CharField(
        max_length=12, choices=face_choices, blank=True, db_default="", default=""
    )
    hides_presence = models.BooleanField(default=False, db_default=False, editable=False)
    # Both come from the browser, for messages that are written while the player is away.
    time_zone = models.CharField(max_length=64, blank=True, db_default="", default="")
    browser_language = models.CharField(max_length=10, blank=True, db_default="", default="")
    invitation = models.ForeignKey(
        "Invitation",
        models.SET_NULL,
        null=True,
        editable=False,
        related_name="members",
    )
    # Identifies the browser that signed up: see `accounts.services.resubmission`.
    sign_up_mark = models.CharField(
        max_length=64, blank=True, default="", db_default="", editable=False
    )
    email_state = models.CharField(
        gettext_lazy("state of the address"),
        max_length=9,
        choices=EmailState,
        default=EmailState.TRUSTED,
        db_default=EmailState.TRUSTED,
        editable=False,
    )
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = gettext_lazy("player")
        verbose_name_plural = gettext_lazy("players")
        permissions = [("mute_user", "Can mute a player"), ("suspend_user", "Can suspend a player")]
        constraints = [
            models.CheckConstraint(
                name="guest_has_no_powers",
                condition=models.Q(is_guest=False) | models.Q(is_staff=False, is_superuser=False),
                violation_error_message=gettext_lazy("A guest cannot be an administrator."),
            ),
        ]

    def __str__(self) -> str:
        return str(self.name)

    def save(self, **kwargs: Any) -> None:
        self.username_key = names.key(self.username)
        self.nickname_key = names.key(self.nickname)
        if {"username", "nickname"} & {*(kwargs.get("update_fields") or ())}:
            kwargs["update_fields"] = {*kwargs["update_fields"], "username_key", "nickname_key"}
        super().save(**kwargs)

    @property
    def name(self) -> str:
        """The display name: an account's username, or a guest's nickname or number."""
        if not self.is_guest:
            return self.username
        if self.nickname and self.nickname != names.DELETED_NAME:
            return self.nickname
        return StockName(self.nickname or f"Guest {1000 + (self.pk or 0) % 9000}")

    @property
    def is_deleted(self) -> bool:
        """Whether this is the anonymised row that a deleted account leaves behind."""
        return self.is_guest and not self.is_active and not self.suspended_for

    @property
    def zone(self) -> ZoneInfo:
        """The player's time zone, or the site's until their browser has named one."""
        return ZoneInfo(self.time_zone or settings.TIME_ZONE)

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return names.tidy(username) if isinstance(username, str) else username

    def validate_unique(self, exclude: Collection[str] | None = None) -> None:
        others = User.objects.named(self.username or "").exclude(pk=self.pk)
        if "username" not in (exclude or ()) and others.exists():
            raise ValidationError({"username": ValidationError(NAME_TAKEN, code="unique")})
        super().validate_unique(exclude)


class Admission(models.Model):
    """Site-wide switches for privacy, sign-up and guest play. No row means the defaults."""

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


class DeviceLink(models.Model):
    """A single-use link that signs another browser in as a guest. Only its hash is stored."""

    guest = models.OneToOneField(User, models.CASCADE, verbose_name=gettext_lazy("guest"))
    digest = models.CharField(max_length=64, unique=True, editable=False)
    destination = models.CharField(max_length=200, editable=False)  # a path on this site
    expires_at = models.DateTimeField(gettext_lazy("expires"))

    class Meta:
        verbose_name = gettext_lazy("device link")
        verbose_name_plural = gettext_lazy("device links")
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return self.guest.name


class OutgoingMail(models.Model):
    """A password reset or confirmation in the outbox. It is deleted once it is sent."""

    class Purpose(models.TextChoices):
        RESET = "reset", gettext_lazy("Password reset")
        CONFIRMATION = "confirmation", gettext_lazy("Confirmation link")

    user = models.ForeignKey(
        User, models.CASCADE, related_name="outgoing_mail", verbose_name=gettext_lazy("player")
    )
    address = models.EmailField(gettext_lazy("E-mail address"))
    purpose = models.CharField(gettext_lazy("kind"), max_length=12, choices=Purpose)
    language = models.CharField(max_length=12)
    created_at = models.DateTimeField(gettext_lazy("queued"), default=timezone.now)
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    attempts = models.PositiveSmallIntegerField(gettext_lazy("attempts"), default=0)
    attempted_at = models.DateTimeField(null=True)
    error = models.CharField(gettext_lazy("last error"), max_length=300, blank=True)

    class Meta:
        verbose_name = gettext_lazy("unsent account mail")
        verbose_name_plural = gettext_lazy("outbox of account mail")
        default_permissions = ("view", "change", "delete")

    def __str__(self) -> str:
        return self.get_purpose_display()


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
    """The site's VAPID key. In the database, it is shared by all processes and is in backups."""

    private_value = models.CharField(max_length=64)  # on the curve P-256, in hexadecimal

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(name="push_key_one_row", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return "VAPID key"
