"""The chip game's pool, with a ledger of everything paid in and out."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.models.game import MOST_SEATS, Game

from .round import Round


class ChipPool(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, related_name="pool")
    chips = models.PositiveIntegerField(default=0)
    is_jack = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Pool of {self.chips}"


class EntryKind(models.TextChoices):
    ANTE = "ante", _("Ante")
    PAYOUT = "payout", _("Payout")


class ChipEntry(models.Model):
    pool = models.ForeignKey(ChipPool, models.CASCADE, related_name="entries")
    round = models.ForeignKey(Round, models.CASCADE, related_name="chip_entries", db_index=False)
    seat = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, choices=EntryKind)
    chips = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "chip entries"
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=["round", "seat", "kind"], name="chip_entry_once"),
            models.CheckConstraint(
                condition=Q(seat__lt=MOST_SEATS), name="chip_entry_seat_in_range"
            ),
            models.CheckConstraint(condition=Q(chips__gt=0), name="chip_entry_moves_chips"),
        )

    def __str__(self) -> str:
        return f"{self.get_kind_display()} of {self.chips}, seat {self.seat}"
