"""Players, whether guests or accounts."""

import secrets
from collections.abc import Collection
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth import models as auth
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.lookups import Exact
from django.utils.translation import gettext_lazy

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
        """Filter to the account with this name, ignoring case, spacing and Unicode form."""
        return self.filter(username_key=names.key(name))

    def matching(self, typed: str) -> models.QuerySet["User"]:
        """Return the users whose display name contains this text, ignoring case."""
        key = names.key(in_english(typed) or names.own_name(typed))
        found = models.Q(is_guest=False, username_key__contains=key)
        found |= models.Q(nickname_key__contains=key)
        if (number := names.guest_number(key)) is not None:
            found |= models.Q(Exact(models.F("pk") % 9000 + 1000, number), is_guest=True)
        return self.filter(found) if key else self.none()

    def bots(self) -> models.QuerySet["User"]:
        """Filter to bot accounts that have not been deleted."""
        return self.filter(owner__isnull=False, is_guest=False)

    def people(self) -> models.QuerySet["User"]:
        return self.filter(owner__isnull=True)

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
    """A player. A guest is known only by a browser's session, and a bot only by an API token."""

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
    owner = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        editable=False,
        related_name="bots",
        verbose_name=gettext_lazy("owner"),
    )
    # A copy, so that showing a bot's name needs no query.
    owner_name = models.CharField(
        max_length=names.LONGEST_NAME, blank=True, default="", db_default="", editable=False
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
            models.CheckConstraint(
                name="bot_has_no_sign_in",
                condition=models.Q(owner__isnull=True)
                | models.Q(
                    is_staff=False,
                    is_superuser=False,
                    email="",
                    password__startswith=UNUSABLE_PASSWORD_PREFIX,
                ),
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
        """The display name: an account's username, or a guest's nickname or number.

        A bot's includes its mark and its owner, so every place that shows a name shows those.
        """
        if self.is_bot:
            shown = names.bot_name(self.username, self.owner_name)
            return StockName(names.DELETED_BOT_NAME) if self.is_guest else shown
        if not self.is_guest:
            return self.username
        if self.nickname and self.nickname != names.DELETED_NAME:
            return self.nickname
        return StockName(self.nickname or f"Guest {1000 + (self.pk or 0) % 9000}")

    @property
    def is_bot(self) -> bool:
        """Whether this is a bot account. A deleted one stays a bot, so its games stay marked."""
        return self.owner_id is not None

    @property
    def current_bots(self) -> models.QuerySet["User"]:
        return User.objects.bots().filter(owner=self).order_by("pk")

    @property
    def holds_api_tokens(self) -> bool:
        """Whether this person, or a bot of theirs, has an API token."""
        return self.api_tokens.exists() or self.bots.filter(api_tokens__isnull=False).exists()

    @property
    def is_deleted(self) -> bool:
        """Whether this is the anonymised row that a deleted account leaves behind."""
        return self.is_guest and not self.is_active and not self.suspended_for

    @property
    def zone(self) -> ZoneInfo:
        """The player's time zone, or the site's if their browser has not reported one yet."""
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
