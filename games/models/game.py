"""The `Game` model: its kind, rules, status and next deadline."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.presenters import PRESENTERS, presenter_for
from games.rules import SEAT_COUNTS, Rules
from games.words import named_games

from .policy import PLAIN, POLICIES, Policy, kind_choices, kinds_that_are

if TYPE_CHECKING:
    from accounts.models import User


class Status(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    PLAYING = "playing", _("In play")
    PAUSED = "paused", _("Paused")
    FINISHED = "finished", _("Finished")
    ABANDONED = "abandoned", _("Ended without a result")


class Cause(models.TextChoices):
    """Why a game is paused, or why it ended without a result."""

    PLAYER = "player", _("By a player")
    AWAY = "away", _("Everyone was away")
    EXPIRED = "expired", _("Left for too long")
    ADMIN = "admin", _("By an administrator")
    ORGANISER = "organiser", _("By an organiser")


class Pace(models.TextChoices):
    RELAXED = "relaxed", _("Relaxed")
    NORMAL = "normal", _("Normal")
    QUICK = "quick", _("Quick")


class MoveHours(models.IntegerChoices):
    HALF_DAY = 12, _("12 hours")
    DAY = 24, _("1 day")
    THREE_DAYS = 72, _("3 days")
    WEEK = 168, _("7 days")


MOVE_HOURS = tuple(MoveHours.values)
MOST_SEATS = max(SEAT_COUNTS)
HOUSE_GAME, HOUSE_PARTNERS = "house", "house_partners"  # with card values of no named game
OPEN_STATUSES = (Status.WAITING, Status.PLAYING, Status.PAUSED)


def variant_choices() -> list[tuple[str, StrOrPromise]]:
    return [(str(name), presenter.label) for name, presenter in PRESENTERS.items()]


def named_game_choices() -> list[tuple[str, StrOrPromise]]:
    own = {HOUSE_GAME: _("House Hearts"), HOUSE_PARTNERS: _("Other games with partners")}
    return list((named_games.NAMES | dict(variant_choices()) | own).items())


def named_game_key(rules: Rules) -> str:
    """Return the key that groups games with these rules in history and statistics.

    It is the named game, such as Omnibus, if one matches, or else a key for custom games or the
    variant.
    """
    if rules.named_game:
        return rules.named_game
    if rules.partners:
        return HOUSE_PARTNERS
    return HOUSE_GAME if rules.house_values else str(rules.variant)


def new_token() -> str:
    return get_random_string(12)  # 71 bits


class GameQuerySet(models.QuerySet["Game"]):
    def open(self) -> Self:
        return self.filter(status__in=OPEN_STATUSES)

    def seating(self, player: "User") -> Self:
        """The games in which this player has a seat."""
        return self.filter(seats__player=player)

    def public(self) -> Self:
        return self.filter(kind__in=kinds_that_are("listed"))

    def counted(self) -> Self:
        """Filter to the games that count in statistics: finished, and played without aids."""
        return self.filter(
            status=Status.FINISHED,
            kind__in=kinds_that_are("counted"),
            used_counter=False,
            used_take_back=False,
            used_coach=False,
        )


class Game(models.Model):
    token = models.CharField(max_length=16, unique=True, default=new_token, editable=False)
    kind = models.CharField(max_length=10, choices=kind_choices)
    variant = models.CharField(max_length=12, choices=variant_choices)
    named_game = models.CharField(
        _("game"), max_length=16, choices=named_game_choices, db_default="", editable=False
    )
    options = models.JSONField(_("rules"))
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="hosted_games",
        help_text=_("Who runs a friends' room, or owns a game for one."),
    )
    code = models.CharField(_("room code"), max_length=8, null=True, blank=True, unique=True)
    queue = models.CharField(max_length=20, blank=True)
    reserved = models.BooleanField(
        default=False, help_text=_("A rematch: no strangers are seated.")
    )
    barred = models.JSONField(default=list, blank=True, help_text=_("Players the host removed."))

    dropped = models.JSONField(
        default=list,
        db_default=[],
        blank=True,
        help_text=_("Players who lost their place in the queue."),
    )
    level = models.CharField(_("computers' level"), max_length=10, default="medium")
    pace = models.CharField(max_length=10, choices=Pace, default=Pace.NORMAL)
    card_seconds = models.FloatField(null=True, blank=True, help_text=_("Empty: no clocks."))
    pass_seconds = models.FloatField(null=True, blank=True)
    move_hours = models.PositiveSmallIntegerField(
        _("time for a move"),
        choices=MoveHours,
        null=True,
        blank=True,
        help_text=_("Empty: a live table. Otherwise the game is played by turns."),
    )
    hints_allowed = models.BooleanField(default=True)
    table_talk = models.BooleanField(
        default=False, db_default=False, help_text=_("Partners may type during a round.")
    )
    rated = models.BooleanField(default=False, help_text=_("Decided at the deal."))
    used_counter = models.BooleanField(default=False)
    used_take_back = models.BooleanField(default=False)
    used_coach = models.BooleanField(default=False, db_default=False)
    coach_on = models.BooleanField(default=False, db_default=False, help_text=_("The coach is on."))
    practised_day = models.DateField(
        null=True, blank=True, help_text=_("The daily deal whose cards a practice game holds.")
    )
    deals_from = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text=_("The game in which its cards were first dealt."),
    )
    # By slug, so that a table in memory can link to its club.
    club = models.ForeignKey(
        "Club", models.PROTECT, to_field="slug", null=True, blank=True, related_name="games"
    )
    sitting = models.ForeignKey(
        "Sitting", models.PROTECT, null=True, blank=True, related_name="games"
    )

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    cause = models.CharField(max_length=10, choices=Cause, blank=True)
    round_number = models.PositiveIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)
    # Raised with each change to a `PrivateSeat`, and never sent to a browser.
    private_version = models.PositiveIntegerField(default=0, db_default=0, editable=False)
    turn_from = models.DateTimeField(
        default=timezone.now, help_text=_("When the present turn, wait or pause began.")
    )
    due_at = models.DateTimeField(
        null=True, blank=True, help_text=_("When the scheduler next looks at this game.")
    )
    failures = models.PositiveSmallIntegerField(default=0)
    stuck = models.BooleanField(default=False)
    asked_by = models.PositiveSmallIntegerField(
        default=0, null=True, blank=True, help_text=_("The seat whose person paused the game.")
    )
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")

    # Play by turns. A proposal of 0 hours is to play on live; `agreed` holds players' ids.
    proposed_hours = models.PositiveSmallIntegerField(null=True, blank=True, editable=False)
    proposed_at = models.DateTimeField(null=True, blank=True, editable=False)
    agreed = models.JSONField(default=list, db_default=[], blank=True, editable=False)
    reminded_turn = models.CharField(max_length=40, db_default="", default="", editable=False)
    # A person's last own move. Never shown: it would tell a forced card from a chosen one.
    acted_at = models.DateTimeField(null=True, blank=True, editable=False)

    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = _("game"), _("games")
        default_permissions = ("view",)
        permissions = (
            ("pause_game", "Can pause a game"),
            ("resume_game", "Can resume a game"),
            ("hand_over_seat", "Can hand a seat to a computer"),
            ("end_game", "Can end a game without a result"),
            ("retry_game", "Can retry a stuck game"),
            ("send_notice", "Can send a notice"),
        )
        indexes = (
            models.Index(fields=["-id"], name="game_stuck", condition=Q(stuck=True)),
            models.Index(fields=["due_at"], name="game_due", condition=Q(due_at__isnull=False)),
            models.Index(fields=["status", "kind"], name="game_status_kind"),
        )
        constraints = (
            models.CheckConstraint(condition=Q(status__in=Status.values), name="game_status_known"),
            models.CheckConstraint(
                condition=Q(status__in=OPEN_STATUSES, ended_at=None)
                | (~Q(status__in=OPEN_STATUSES) & Q(ended_at__isnull=False, due_at=None)),
                name="game_ended_has_no_deadline",
            ),
            models.CheckConstraint(
                condition=Q(card_seconds=None, pass_seconds=None)
                | Q(card_seconds__isnull=False, pass_seconds__isnull=False),
                name="game_both_clocks_or_none",
            ),
        )

    def __str__(self) -> str:
        return f"Table {self.token}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.token])

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_dict(self.options)

    def set_rules(self, rules: Rules) -> None:
        self.rules, self.options, self.variant = rules, rules.to_dict(), rules.variant
        self.named_game = named_game_key(rules)

    @property
    def policy(self) -> Policy:
        return POLICIES.get(self.kind, PLAIN)

    @property
    def title(self) -> str:
        return str(self.policy.label) if self.policy.contest else presenter_for(self.rules).title

    @property
    def is_open(self) -> bool:
        return self.status in OPEN_STATUSES

    @property
    def is_counted(self) -> bool:
        """True if the game counts in the statistics: `GameQuerySet.counted` without a query."""
        aided = self.used_counter or self.used_take_back or self.used_coach
        return self.status == Status.FINISHED and self.policy.counted and not aided

    @property
    def has_clocks(self) -> bool:
        """True if moves are timed by live clocks.

        A correspondence game keeps its clock settings unused, in case it is switched to live play.
        """
        return self.card_seconds is not None and not self.by_turns

    @property
    def by_turns(self) -> bool:
        return self.move_hours is not None

    @property
    def move_time(self) -> timedelta:
        return timedelta(hours=self.move_hours or 0)

    @property
    def move_due_at(self) -> datetime:
        """In a correspondence game, the deadline after which a computer moves for the player."""
        return self.turn_from + self.move_time

    @property
    def allows_aids(self) -> bool:
        """True if the card counter and take-backs may be used."""
        return self.policy.aids and not self.rated

    @property
    def is_rated_solo(self) -> bool:
        return self.rated and self.policy.anchored

    @property
    def allows_coach(self) -> bool:
        """True if the coach may be turned on. The guided hand has its own explanations instead."""
        return self.allows_aids and not self.policy.guided
