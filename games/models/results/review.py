"""The `Review` model: a queued job to judge one seat's play in one round, and then its findings."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.game import MOST_SEATS
from games.models.results.compressed_json import CompressedJSONField
from games.models.tables.round import Round
from games.models.tables.seat import Participant

COSTS = {kind: f"{kind}_cost" for kind in ("pass", "lead", "follow", "discard")}
"""The column for each kind of decision."""
LATE_AFTER = timedelta(seconds=20)


class ReviewQuerySet(models.QuerySet["Review"]):
    def waiting(self) -> Self:
        return self.filter(due_at__isnull=False)

    def unsummed(self) -> Self:
        """Reviews stored by an earlier release, whose summary columns are not all filled in."""
        return self.filter(idea_costs__isnull=True, findings__isnull=False)


class Review(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    participant = models.ForeignKey(
        Participant,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="reviews",
        help_text=_("Who held the seat when the round was scored."),
    )
    queued_for = models.DateTimeField(help_text=_("Its place in the queue."))
    requester = models.CharField(
        max_length=16, blank=True, db_default="", editable=False
    )  # a hash of the requester, kept while queued, for the limit per person
    due_at = models.DateTimeField(
        null=True, blank=True, help_text=_("When a worker may take it. Empty once it is over.")
    )
    failures = models.PositiveSmallIntegerField(default=0)
    version = models.CharField(
        max_length=40, blank=True, help_text=_("Of the player that made it.")
    )
    findings = CompressedJSONField(null=True, blank=True, editable=False)

    # Sums of the findings, so that a query can add rounds up. Costs are in the variant's unit.
    decisions = models.PositiveSmallIntegerField(null=True, blank=True)
    mistakes = models.PositiveSmallIntegerField(default=0, db_default=0)
    accuracy_sum = models.FloatField(default=0, db_default=0)
    pass_cost = models.FloatField(default=0, db_default=0)
    lead_cost = models.FloatField(default=0, db_default=0)
    follow_cost = models.FloatField(default=0, db_default=0)
    discard_cost = models.FloatField(default=0, db_default=0)
    idea_costs = models.JSONField(null=True, blank=True, editable=False)  # by `Idea`
    stake = models.PositiveIntegerField(default=0, db_default=0, editable=False)

    objects = ReviewQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        indexes = (
            models.Index(
                fields=["queued_for"], name="review_queue", condition=Q(due_at__isnull=False)
            ),
            models.Index(
                fields=["id"], name="review_unsummed", condition=Q(idea_costs__isnull=True)
            ),
        )
        constraints = (
            models.UniqueConstraint(fields=["round", "seat"], name="review_once"),
            models.CheckConstraint(condition=Q(seat__lt=MOST_SEATS), name="review_seat_in_range"),
        )

    def __str__(self) -> str:
        return f"Review of seat {self.seat}"

    @property
    def is_late(self) -> bool:
        """True if this review is still queued well after it was expected to be finished."""
        expected = max(self.queued_for, self.round.finished_at or self.queued_for)
        return self.due_at is not None and timezone.now() > expected + LATE_AFTER
