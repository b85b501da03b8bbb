"""The score pad, for a game with real cards. It stores the cards taken, and computes scores."""

from functools import cached_property
from typing import Any, NamedTuple

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from games.rules import Rules
from games.rules.pad import Scored, Taken, score


def new_key() -> str:
    return get_random_string(22)


def new_token() -> str:
    return get_random_string(12)


class PadRound(NamedTuple):
    """One round entered on a score pad. Forms refer to it by `id`, as its number can change."""

    id: int  # the pad's version when it was entered, so later rounds have higher ones
    version: int  # the pad's when it was last corrected
    taken: Taken

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "PadRound":
        return cls(stored["id"], stored["version"], Taken.from_dict(stored))

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "version": self.version, **self.taken.to_dict()}


class Pad(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="pads")
    key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)  # writes
    token = models.CharField(max_length=12, unique=True, default=new_token)  # only reads
    house_rules = models.JSONField()
    names = models.JSONField(_("players"))
    entered = models.JSONField(default=list, blank=True)
    last_removed = models.JSONField(null=True, blank=True)
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(_("started"), default=timezone.now)
    changed_at = models.DateTimeField(_("last changed"), default=timezone.now, db_index=True)
    finished_at = models.DateTimeField(_("finished"), null=True, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = _("score pad"), _("score pads")
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return f"Pad {self.token}"

    def get_absolute_url(self) -> str:
        return reverse("pad_follow", args=[self.token])

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_dict(self.house_rules)

    @property
    def rounds(self) -> list[PadRound]:
        """All entered rounds, even those that a correction has left after the end of the game."""
        return [PadRound.from_dict(stored) for stored in self.entered]

    @rounds.setter
    def rounds(self, rounds: list[PadRound]) -> None:
        self.entered = [each.to_dict() for each in sorted(rounds, key=lambda each: each.id)]

    @property
    def removed(self) -> PadRound | None:
        """The most recently removed round, which can be restored."""
        return PadRound.from_dict(self.last_removed) if self.last_removed else None

    def number_of(self, round_id: int) -> int:
        """Return a round's number on the score pad, from 1. If removed, its number if restored."""
        return 1 + sum(stored["id"] < round_id for stored in self.entered)

    def score(self) -> Scored:
        return score(self.rules, (each.taken for each in self.rounds))
