"""Seats, and participants: the record of each person who has held a seat."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.models.game import MOST_SEATS, Game
from games.models.rating_base import BaseRatingChange

from .round import Round


class Attendance(models.TextChoices):
    PRESENT = "present", _("Present")
    AWAY = "away", _("Away")  # a computer plays until its person comes back
    SITTING_OUT = "sitting_out", _("Sitting out")  # out of chips, and handed to a computer


class Seat(models.Model):
    """One place at a game's table. A computer plays it if it has no player."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    index = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="seats"
    )
    label = models.CharField(max_length=40, help_text=_("The seat's name while it has no player."))
    total = models.IntegerField(default=0, help_text=_("Points or chips after the last round."))
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    # Placed last whatever its total: see `services.results.placing`.
    forfeited = models.BooleanField(default=False, db_default=False, editable=False)

    attendance = models.CharField(max_length=12, choices=Attendance, default=Attendance.PRESENT)
    away_since_round = models.PositiveIntegerField(default=0)
    offline_since = models.DateTimeField(null=True, blank=True)
    arriving = models.BooleanField(default=False, help_text=_("Its page has yet to connect."))
    timeouts = models.PositiveIntegerField(default=0)
    timeouts_in_a_row = models.PositiveIntegerField(default=0)
    continued_round = models.PositiveIntegerField(default=0)
    claimant = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="claimed_seats",
        help_text=_("Who says that they are this seat's guest, on another device."),
    )
    claimed_at = models.DateTimeField(null=True, blank=True)
    first_holder = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        editable=False,
        related_name="+",
    )  # who had the seat before a claim moved it, and may take it back
    seated_at = models.DateTimeField(null=True, blank=True, editable=False)
    hints_used = models.PositiveSmallIntegerField(default=0)
    hint = models.JSONField(default=dict, blank=True, editable=False)
    coach_feedback = models.JSONField(default=dict, db_default={}, blank=True, editable=False)
    coach_strategy = models.JSONField(default=dict, db_default={}, blank=True, editable=False)

    class Meta:
        ordering = ("index",)
        constraints = (
            models.UniqueConstraint(fields=["game", "index"], name="seat_once"),
            models.UniqueConstraint(fields=["game", "player"], name="seat_one_for_a_player"),
            models.CheckConstraint(condition=Q(index__lt=MOST_SEATS), name="seat_index_in_range"),
        )

    def __str__(self) -> str:
        return f"Seat {self.index}: {self.name}"

    @property
    def name(self) -> str:
        return self.player.name if self.player else self.label

    @property
    def face(self) -> str:
        """The key of the avatar that the seat's player has picked, or "" if there is none."""
        return self.player.face if self.player else ""

    @property
    def is_bot(self) -> bool:
        """True if a bot account has the seat. A computer's seat has no player."""
        return self.player is not None and self.player.is_bot

    @property
    def has_person(self) -> bool:
        return self.player is not None and not self.player.is_bot

    @property
    def absence(self) -> StrOrPromise:
        if self.attendance != Attendance.PRESENT:
            return Attendance(self.attendance).label
        if self.arriving:
            return _("Not here yet")
        return _("Offline") if self.offline_since else ""

    @property
    def is_missing(self) -> bool:
        """True if the seat's player is away or has no page open."""
        return self.attendance == Attendance.AWAY or self.offline_since is not None

    @property
    def played_by_person(self) -> bool:
        return self.player_id is not None and self.attendance == Attendance.PRESENT


class EndReason(models.TextChoices):
    """The reason why a participant stopped holding their seat."""

    FINISHED = "finished", _("Played to the end")
    LEFT = "left", _("Left")
    AWAY = "away", _("Was away too long")
    ABSENT = "absent", _("Mostly played by a computer")
    REMOVED = "removed", _("Was removed")
    MOVED = "moved", _("Moved to another device")
    NO_RESULT = "no_result", _("The game ended without a result")


class Participant(models.Model):
    """A person who has held a seat in a started game, and their result. The seat never changes."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="participants", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="participations", db_index=False
    )
    seat = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField(null=True, editable=False)  # only among partners
    joined_at = models.DateTimeField(default=timezone.now)
    first_round = models.PositiveIntegerField(default=1)
    # The numbers of the rounds that were scored between their leaving and their coming back.
    missed_rounds = models.JSONField(default=list, db_default=[], blank=True, editable=False)
    ended_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(max_length=10, choices=EndReason, blank=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    total = models.IntegerField(null=True, blank=True)
    rated = models.BooleanField(default=False, help_text=_("Signed in at a rated game's deal."))
    # Copied from the game, so that an index can serve the history's filters.
    named_game = models.CharField(max_length=16, blank=True, editable=False)
    kind = models.CharField(max_length=10, blank=True, editable=False)

    class Meta:
        indexes = (
            models.Index(fields=["player", "-joined_at", "-id"], name="participant_history"),
            *(
                models.Index(fields=["player", by, "-joined_at", "-id"], name=f"participant_{by}")
                for by in ("named_game", "kind", "place", "ending")
            ),
        )
        constraints = (
            models.UniqueConstraint(fields=["game", "player"], name="participant_once"),
            models.UniqueConstraint(
                fields=["game", "seat"], condition=Q(ended_at=None), name="participant_one_in_seat"
            ),
            models.CheckConstraint(
                condition=Q(seat__lt=MOST_SEATS), name="participant_seat_in_range"
            ),
        )

    def __str__(self) -> str:
        return f"{self.player.name} in seat {self.seat}"

    @property
    def rating_moved(self) -> BaseRatingChange | None:
        """The change that this game made to the player's online or solo rating, if any."""
        return getattr(self, "rating_change", None) or getattr(self, "solo_rating_change", None)

    def sat_for(self, round_: Round) -> bool:
        """True if this person held their seat when the round was scored."""
        scored = round_.finished_at
        if scored is None or round_.number in self.missed_rounds:
            return False
        return self.joined_at <= scored <= (self.ended_at or scored)
