"""Rounds and their moves. A round stores its deal and moves; the rest is derived from them."""

from collections.abc import Iterable

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import rules
from games.models.game import MOST_SEATS, Game


class Foregone(models.TextChoices):
    """The reason why a round's result is already decided, so that its last cards are automatic."""

    LEADER = "leader", _("The leader takes every remaining trick")
    JACK = "jack", _("Everyone is painted")


def write_hands(hands: Iterable[Iterable[rules.Card]]) -> str:
    return "/".join(map(rules.format_cards, hands))


def read_hands(text: str) -> tuple[rules.Cards, ...]:
    return tuple(map(rules.parse_cards, text.split("/")))


class Round(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()
    hands = models.CharField(max_length=160, editable=False)
    foregone = models.CharField(max_length=10, choices=Foregone, blank=True)
    result = models.JSONField(null=True, blank=True, help_text="As `hearts replay --json` has it.")
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["game", "number"], name="round_once"),
            models.UniqueConstraint(
                fields=["game"], condition=Q(finished_at=None), name="round_one_in_play"
            ),
            models.CheckConstraint(condition=Q(number__gte=1), name="round_counts_from_one"),
        )

    def __str__(self) -> str:
        return f"Round {self.number}"


class PresetDeal(models.Model):
    """Fixed hands for one round of a game, used in place of a shuffle, as in the tutorial."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="preset_deals", db_index=False)
    number = models.PositiveIntegerField()
    hands = models.CharField(max_length=160, editable=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["game", "number"], name="preset_once"),)

    def __str__(self) -> str:
        return f"Deal for round {self.number}"


class MoveKind(models.TextChoices):
    PASS = "pass"  # noqa: S105
    PLAY = "play"
    MOON = "moon"
    TAKE_BACK = "take_back"


class Chooser(models.TextChoices):
    """The source of a move: a person, a computer, a timeout, automatic play or a copied game.

    A premove or an automatically played only legal card is stored as the person's own move, so that
    other players cannot tell the difference.
    """

    PERSON = "person"
    COMPUTER = "computer"
    CLOCK = "clock"
    OVERDUE = "overdue"  # a timeout in a game by turns, which can forfeit only a season's game
    FOREGONE = "foregone"
    COPY = "copy"


class Move(models.Model):
    """One move in a round's append-only log.

    `value` holds the cards passed or played, or how a moon is scored. For a take-back it is the
    number of played cards that remain, or -1 if the pass is undone too.
    """

    round = models.ForeignKey(Round, models.CASCADE, related_name="moves", db_index=False)
    sequence = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, choices=MoveKind)
    value = models.CharField(max_length=20, editable=False)
    chooser = models.CharField(max_length=10, choices=Chooser)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("sequence",)
        constraints = (
            models.UniqueConstraint(fields=["round", "sequence"], name="move_once"),
            models.CheckConstraint(condition=Q(seat__lt=MOST_SEATS), name="move_seat_in_range"),
            models.CheckConstraint(condition=Q(kind__in=MoveKind.values), name="move_kind_known"),
        )

    def __str__(self) -> str:
        return f"Move {self.sequence}"


def apply_move(round_: rules.Round, seat: int, kind: str, value: str) -> rules.Round:
    """Return the round after one move, given in the fields of a `Move` row."""
    if kind == MoveKind.PLAY:
        return round_.play(seat, rules.parse_card(value))
    if kind == MoveKind.PASS:
        return round_.pass_cards(seat, rules.parse_cards(value))
    if kind == MoveKind.MOON:
        return round_.choose_moon(seat, rules.Moon(value))
    return round_.rewound(int(value))
