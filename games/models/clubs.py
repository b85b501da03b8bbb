"""Club models: the club, its memberships, and its sittings (games started together)."""

from functools import cached_property
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from games.rules import Rules

from .game import MoveHours

LONGEST_NAME = 50


def new_invitation() -> str:
    return get_random_string(16)


class Seating(models.TextChoices):
    """The method by which a club assigns its members to tables."""

    MIXED = "mixed", _("Mix the tables")
    STANDING = "standing", _("By standing")


class Club(models.Model):
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    slug = models.SlugField(max_length=60, unique=True, editable=False)
    invitation = models.CharField(
        max_length=16, unique=True, default=new_invitation, editable=False
    )
    house_rules = models.JSONField(editable=False)
    table_settings = models.JSONField(editable=False)  # the fields of `RoomSettings`
    prefers_fours = models.BooleanField(default=False, editable=False)
    prefers_sixes = models.BooleanField(default=False, db_default=False, editable=False)
    seating = models.CharField(
        max_length=10, choices=Seating, default=Seating.MIXED, editable=False
    )
    anyone_starts = models.BooleanField(default=False, db_default=False, editable=False)
    # Empty if the club has no games by turns. Its nights are live either way.
    move_hours = models.PositiveSmallIntegerField(choices=MoveHours, null=True, editable=False)
    # No invitation admits them until an organiser undoes the removal.
    removed = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="removed_from", verbose_name=_("removed members")
    )
    sittings_held = models.PositiveIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(_("founded"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = _("club"), _("clubs")
        default_permissions = ("view", "change")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.slug])

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_dict(self.house_rules)


class MembershipQuerySet(models.QuerySet["Membership"]):
    def organisers(self) -> Self:
        return self.filter(is_organiser=True, player__is_active=True)


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    is_organiser = models.BooleanField(_("organiser"), default=False)
    joined_at = models.DateTimeField(_("joined"), default=timezone.now)
    seated_at = models.DateTimeField(null=True, blank=True, editable=False)
    gone_since = models.DateTimeField(null=True, blank=True, editable=False)
    signed_up_at = models.DateTimeField(null=True, editable=False)  # for a game by turns
    calendar_key = models.CharField(
        max_length=32, null=True, blank=True, unique=True, editable=False
    )

    # Annotations of `nights.sitting_down`.
    playing: bool
    is_here: bool

    objects = MembershipQuerySet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = _("member"), _("members")
        default_permissions = ("view", "change")
        constraints = (models.UniqueConstraint(fields=["club", "player"], name="member_once"),)

    def __str__(self) -> str:
        return self.player.name


class Sitting(models.Model):
    """A set of a club's games that were started together, one at each table."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="sittings", db_index=False)
    number = models.PositiveIntegerField()
    is_event = models.BooleanField(default=False, help_text=_("Every table has the same deals."))
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["club", "number"], name="sitting_once"),)

    def __str__(self) -> str:
        return f"Sitting {self.number}"
