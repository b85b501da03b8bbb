"""The ladder's deals, and each bot's seat and result in one.

The constraints give a deal one table, and an owner one seat at it. So no bot meets a deal twice,
no two bots of one owner share one, and a finished game can be shown at once.
"""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models.game import Game

from .contests import LadderContest, LadderEntry


def seed_of(game: Game) -> str:
    """The secret seed of a ladder game's computers."""
    return salted_hmac("ladder-computers", game.token, algorithm="sha256").hexdigest()


class LadderDeal(models.Model):
    contest = models.ForeignKey(LadderContest, models.CASCADE, related_name="deals")
    game = models.OneToOneField(Game, models.CASCADE, related_name="ladder_deal")
    hands = models.CharField(max_length=160, unique=True, editable=False)
    is_duel = models.BooleanField(default=False)
    # When it may be scored, once its game has ended. Empty after that.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        default_permissions = ()
        indexes = (
            models.Index(fields=["due_at"], name="ladder_due", condition=Q(due_at__isnull=False)),
        )

    def __str__(self) -> str:
        return f"Ladder deal {self.pk}"


class LadderSeat(models.Model):
    deal = models.ForeignKey(LadderDeal, models.CASCADE, related_name="seats", db_index=False)
    entry = models.ForeignKey(LadderEntry, models.CASCADE, related_name="seats")
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    index = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField()  # among the entry's deals and duels, from 1
    points = models.IntegerField(null=True)  # as counted, so the worst possible if forfeited
    baseline = models.IntegerField(null=True)  # Medium's points in this seat
    margin = models.IntegerField(null=True)  # in a duel, over the rival
    forfeited = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["deal", "index"], name="ladder_seat_once"),
            models.UniqueConstraint(fields=["deal", "entry"], name="ladder_deal_once_for_a_bot"),
            models.UniqueConstraint(fields=["deal", "owner"], name="ladder_deal_once_for_an_owner"),
            models.UniqueConstraint(
                fields=["owner"], condition=Q(margin=None), name="ladder_one_deal_at_a_time"
            ),
        )

    def __str__(self) -> str:
        return f"Seat {self.index}"
