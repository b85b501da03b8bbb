"""Deletion of old ladder games, and of a deleted bot's results."""

from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Game
from games.models.ladder.contests import LadderOptOut
from games.models.ladder.deals import LadderSeat
from games.models.policy import kinds_that_are

GAMES_KEPT = 100  # of each bot in a contest
KEPT_AFTER_CONTEST = timedelta(days=90)


def old_ladder_games() -> QuerySet[Game]:
    """Return the ended ladder games that no bot's page lists any longer."""
    latest = Q(number__gt=F("entry__deals") + F("entry__duels") - GAMES_KEPT)
    long_over = Q(entry__contest__ends_at__lt=timezone.now() - KEPT_AFTER_CONTEST)
    kept = LadderSeat.objects.filter(latest, ~long_over, deal__game=OuterRef("pk"))
    ended = Game.objects.filter(kind__in=kinds_that_are("ladder"), ended_at__isnull=False)
    return ended.exclude(Exists(kept))


def erase_bot(user: User, **_: object) -> None:
    user.ladder_entries.all().delete()
    LadderOptOut.objects.filter(bot=user).delete()
