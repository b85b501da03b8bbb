"""Hides ("seals") a game's cards while other people may still play the same deals.

That applies to a daily deal, a club's duplicate event or a challenge. Meanwhile only those who have
finished playing the deals see them. An uploaded or practice game is hidden too if it contains one
of those deals.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import (
    Challenge,
    DailyAttempt,
    DailyDeal,
    Game,
    PresetDeal,
    Round,
    Status,
    today,
)
from games.models.policy import kinds_that_are


class Seal(NamedTuple):
    """A restriction that hides deals from those who may still play them, as in a challenge."""

    attempts: QuerySet[Game]  # the games in which these cards are played for a result
    is_lifted: bool

    def opens_for(self, user_id: int | None) -> bool:
        own = self.attempts.filter(participants__player=user_id or 0)
        return self.is_lifted or own.filter(status=Status.FINISHED).exists()


def is_sealed(game: Game) -> bool:
    return not all(seal.is_lifted for seal in seals_on(game))


def seals_on(game: Game) -> Iterator[Seal]:
    """Yield each restriction that may hide this game's cards while others can play its deals."""
    if (day := daily_deal_date(game)) or game.policy.contest:
        that_day = Game.objects.filter(daily_attempt__deal=day) if day else Game.objects.none()
        yield Seal(that_day, is_lifted=day is not None and day < today().date)
    sources = _playable_sources(game) if game.policy.copied else set()
    if game.deals_from_id or (game.policy.anchored and game.ended_at):
        sources.add(game.deals_from_id or game.pk)
    yield from map(_seal_of_deals, sources)


def _playable_sources(copy: Game) -> set[int]:
    """Return the ids of games that share a deal with `copy` and that others may still replay.

    Each is the original game of an open challenge or of a club's duplicate event.
    """
    challenged = Challenge.objects.filter(closes_at__gt=timezone.now()).values("game")
    in_play = Game.objects.open().filter(kind__in=kinds_that_are("duplicate")).values("deals_from")
    playable = challenged.order_by().union(in_play.order_by())
    if not playable.exists():
        return set()
    shared = Q(game__in=playable, hands__in=copy.rounds.values("hands"))
    # An event's first table may not have reached a deal that another has finished.
    dealt, to_come = (
        model.objects.filter(shared).order_by().values_list("game", flat=True)
        for model in (Round, PresetDeal)
    )
    return set(dealt.union(to_come))


def _seal_of_deals(first: int) -> Seal:
    attempts = attempts_at(first)
    in_play = attempts.filter(kind__in=kinds_that_are("duplicate"), ended_at=None)
    challenge = Challenge.objects.filter(game=first).first()
    can_be_taken_up = challenge is not None and challenge.is_open
    return Seal(attempts, is_lifted=not can_be_taken_up and not in_play.exists())


def attempts_at(first: int) -> QuerySet[Game]:
    """Return the game with id `first` and those that replay its deals, except practice games."""
    copies = Q(deals_from=first, kind__in=kinds_that_are("duplicate"))
    return Game.objects.filter(Q(pk=first) | copies)


def daily_deal_date(game: Game) -> date | None:
    """The date of the daily deal whose cards this game holds, if any."""
    if game.policy.contest:
        attempt = DailyAttempt.objects.filter(game_id=game.pk)
        return attempt.values_list("deal_id", flat=True).first()
    deal = DailyDeal.objects.filter(day=today().date).first() if game.policy.copied else None
    if deal and game.rounds.filter(hands__in=deal.deals).exists():
        return deal.day
    return game.practised_day
