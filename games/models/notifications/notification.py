"""A notification, the queue of its deliveries, and a player's settings for both."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models.fields import SitePathField


class NotificationKind(models.TextChoices):
    """The kinds of notification. A kind's label is also the title of its push or mail."""

    YOUR_TURN = "your_turn", _("Your turn")
    CLOCK = "clock", _("Time is running out")
    GAME_OVER = "game_over", _("End of a game by turns")
    INVITATION = "invitation", _("Invitation to a game")
    FRIEND_REQUEST = "friend_request", _("Friend request")
    CHALLENGE_ANSWERED = "challenge_answered", _("Challenge answered")
    NIGHT = "night", _("Club night")
    ONE_MORE = "one_more", _("Friends need one more")


class Notification(models.Model):
    """A notification to one player. A newer one with the same `key` replaces it."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="notifications",
        verbose_name=_("player"),
    )
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("sender"),
    )
    kind = models.CharField(_("kind"), max_length=20, choices=NotificationKind)
    key = models.CharField(max_length=100)
    message = models.JSONField()  # see `games.rules.stored_messages`
    url = SitePathField(max_length=200)
    topic = models.CharField(max_length=100, blank=True)  # the presence topic of its subject
    at = models.DateTimeField(_("time"), db_index=True)  # it is hidden until then
    expires_at = models.DateTimeField(null=True, blank=True)  # it is hidden from then on
    is_listed = models.BooleanField(default=True)  # false if its kind is turned off on the site
    is_read = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("notification")
        verbose_name_plural = _("notifications")
        default_permissions = ("view", "delete")
        constraints = (models.UniqueConstraint(fields=["key", "player"], name="notification_once"),)

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.player.name}"


class Delivery(models.Model):
    """A notification to be sent by one channel, such as mail, to one target, such as a device.

    A sent row is kept after its notification is deleted, because rate limits count it.
    """

    notification = models.ForeignKey(
        Notification, models.SET_NULL, null=True, related_name="deliveries"
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("player")
    )
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    kind = models.CharField(_("kind"), max_length=20, choices=NotificationKind)
    key = models.CharField(max_length=100)
    way = models.CharField(_("way"), max_length=10)
    target = models.CharField(max_length=100, blank=True)
    # Null once it is sent or has failed for good.
    due_at = models.DateTimeField(_("next attempt"), null=True, blank=True, db_index=True)
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    attempted_at = models.DateTimeField(_("last attempt"), null=True, blank=True)
    error = models.CharField(_("error"), max_length=300, blank=True)

    class Meta:
        verbose_name = _("delivery")
        verbose_name_plural = _("deliveries")
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.player.name} ({self.way})"


class NotificationSettings(models.Model):
    """Which notifications a player wants, their sound and quiet hours. No row means defaults."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        primary_key=True,
        related_name="notification_settings",
    )
    switches = models.JSONField(default=dict, blank=True)  # {"WAY.KIND": whether it is on}
    has_sound = models.BooleanField(default=False)
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Notification settings of player {self.player_id}"
