"""Puzzle ratings, attempts and runs. The puzzles themselves are in a file in the package."""

from typing import TypedDict

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.rating_base import BaseRating

from .results.rating import FIRST_UNCERTAINTY
from .results.review import Review

FIRST_PUZZLE_RATING = 1300.0
MOST_MISSES = 3


class Record(BaseRating):
    """Abstract base of puzzle and player ratings: the rating, and counts of first answers."""

    mu = models.FloatField(_("rating"), default=FIRST_PUZZLE_RATING)
    sigma = models.FloatField(_("uncertainty"), default=FIRST_UNCERTAINTY)
    answered = models.PositiveIntegerField(_("answered"), default=0)
    solved = models.PositiveIntegerField(_("solved"), default=0)

    class Meta:
        abstract = True


class PuzzleRating(Record):
    """A puzzle's difficulty rating, created when it is first answered."""

    key = models.CharField(_("puzzle"), max_length=16, primary_key=True)

    class Meta:
        verbose_name, verbose_name_plural = _("puzzle"), _("puzzles")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return self.key


class PuzzleSkill(Record):
    """A player's rating at puzzles."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="puzzle_skill"
    )
    since_mistake = models.PositiveIntegerField(
        default=0, editable=False, help_text=_("Puzzles met since one of the player's own.")
    )

    class Meta:
        verbose_name, verbose_name_plural = _("rating at puzzles"), _("ratings at puzzles")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"{self.player.name}: {self.points}"


class Result(models.TextChoices):
    RIGHT = "right", _("Right")
    WRONG = "wrong", _("Wrong")
    SKIPPED = "skipped", _("Skipped")


class PuzzleAttempt(models.Model):
    """A player's first answer to a public puzzle. Later answers are neither stored nor rated."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    key = models.CharField(max_length=16)
    result = models.CharField(max_length=8, choices=Result, default=Result.SKIPPED)
    answer = models.CharField(max_length=8, blank=True)
    before = models.IntegerField(null=True, blank=True)
    after = models.IntegerField(null=True, blank=True)
    first_at = models.DateTimeField(default=timezone.now)
    last_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["player", "key"], name="puzzle_once"),)

    def __str__(self) -> str:
        return f"{self.key}: {self.result}"


class MistakeAttempt(models.Model):
    """A player's progress on a private puzzle made from one of their own mistakes."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="attempts", db_index=False)
    at = models.SmallIntegerField()
    solved = models.BooleanField(default=False)
    last_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["review", "at"], name="mistake_once"),)

    def __str__(self) -> str:
        return f"Card {self.at} of analysis {self.review_id}"


class RunAnswer(TypedDict):
    key: str
    cards: str
    right: bool


class PuzzleRun(models.Model):
    """A player's run of ever harder puzzles, which ends at the third miss."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="puzzle_runs",
        verbose_name=_("player"),
    )
    key = models.CharField(max_length=16, blank=True, editable=False)  # the puzzle asked now
    answers = models.JSONField(default=list, editable=False)  # a RunAnswer for each step
    solved = models.PositiveSmallIntegerField(_("solved"), default=0)
    missed = models.PositiveSmallIntegerField(_("missed"), default=0)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    ended_at = models.DateTimeField(_("ended"), null=True, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = _("puzzle run"), _("puzzle runs")
        default_permissions = ("view", "delete")
        constraints = (
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(ended_at=None), name="puzzle_run_one_open"
            ),
        )

    def __str__(self) -> str:
        return f"{self.player.name}: {self.solved}"

    @property
    def step(self) -> int:
        """The number of the puzzle asked now, from 1."""
        return len(self.answers) + 1
