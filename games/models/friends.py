"""Friendships, friend requests, friend links and invitations to a table."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from .game import Game

_USER = settings.AUTH_USER_MODEL


class Friendship(models.Model):
    """One direction of a friendship. Each friendship has both rows."""

    player = models.ForeignKey(
        _USER, models.CASCADE, related_name="friendships", db_index=False, verbose_name=_("player")
    )
    friend = models.ForeignKey(_USER, models.CASCADE, related_name="+", verbose_name=_("friend"))
    since = models.DateTimeField(_("since"), default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("friendship"), _("friendships")
        default_permissions = ("view",)
        constraints = (
            models.UniqueConstraint(fields=["player", "friend"], name="friendship_once"),
            models.CheckConstraint(condition=~Q(player=F("friend")), name="friendship_not_oneself"),
        )

    def __str__(self) -> str:
        return f"{self.player.name}, {self.friend.name}"


class FriendRequest(models.Model):
    """A friend request. A declined one is kept for a time, so that it cannot be resent at once."""

    sender = models.ForeignKey(
        _USER, models.CASCADE, related_name="+", db_index=False, verbose_name=_("sender")
    )
    recipient = models.ForeignKey(
        _USER, models.CASCADE, related_name="+", verbose_name=_("recipient")
    )
    sent_at = models.DateTimeField(_("sent"), default=timezone.now)
    declined_at = models.DateTimeField(_("declined"), null=True, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = _("friend request"), _("friend requests")
        default_permissions = ("view",)
        constraints = (
            models.UniqueConstraint(fields=["sender", "recipient"], name="friend_request_once"),
        )

    def __str__(self) -> str:
        return f"{self.sender.name} → {self.recipient.name}"


def new_link_token() -> str:
    return get_random_string(16)


class FriendLink(models.Model):
    """A link that lets whoever opens it befriend its owner. It survives a guest's signing in."""

    player = models.ForeignKey(_USER, models.CASCADE, related_name="friend_links")
    token = models.CharField(max_length=16, unique=True, default=new_link_token, editable=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Friend link of {self.player.name}"

    def get_absolute_url(self) -> str:
        return reverse("friend_link", args=[self.token])


class TableInvitation(models.Model):
    """An invitation to join a game. It is kept once the game starts, so its page can say so."""

    game = models.ForeignKey(
        Game, models.CASCADE, related_name="invitations", db_index=False, verbose_name=_("game")
    )
    sender = models.ForeignKey(_USER, models.CASCADE, related_name="+", verbose_name=_("sender"))
    recipient = models.ForeignKey(
        _USER, models.CASCADE, related_name="+", verbose_name=_("recipient")
    )
    sent_at = models.DateTimeField(_("sent"), default=timezone.now)
    declined_at = models.DateTimeField(_("declined"), null=True, blank=True)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True)  # for any reason
    asked_for_one_more = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("invitation to a table")
        verbose_name_plural = _("invitations to a table")
        default_permissions = ("view",)
        constraints = (
            models.UniqueConstraint(fields=["game", "recipient"], name="table_invitation_once"),
        )

    def __str__(self) -> str:
        return f"{self.sender.name} → {self.recipient.name}"

    def get_absolute_url(self) -> str:
        return reverse("table_invitation", args=[self.pk])
