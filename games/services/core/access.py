"""Who may see a game. Its link is enough, unless it is a club's, or its cards are sealed.

Cards are sealed while someone may still play them: in a daily deal, an event or a challenge. Until
then they are shown only to those who have played them to the end. An upload or a practice game
is sealed by the cards that it holds, whoever made it.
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
    Participant,
    PresetDeal,
    Round,
    Seat,
    Status,
    utc_today,
)
from games.models.clubs import Membership
from games.models.policy import kinds_that_are


class Seal(NamedTuple):
    attempts: QuerySet[Game]  # the games in which these cards are played in earnest
    is_lifted: bool

    def opens_for(self, user_id: int | None) -> bool:
        own = self.attempts.filter(participants__player=user_id or 0)
        return self.is_lifted or own.filter(status=Status.FINISHED).exists()


def may_watch(game: Game, user_id: int | None) -> bool:
    """The score sheet, and with `may_open_table` the table and its socket."""
    if user_id is not None and game.host_id == user_id:
        return True
    if game.policy.organised and _sat_at(game, user_id):
        return True
    is_an_attempt = game.policy.contest or game.policy.duplicate
    return not (is_an_attempt and game.is_open) and may_review(game, user_id)


def may_open_table(game: Game, user_id: int | None) -> bool:
    """The live table shows a club's chat, so a former member needs a seat at it."""
    if not may_watch(game, user_id):
        return False
    if not game.policy.organised or _is_member(game, user_id):
        return True
    return Seat.objects.filter(game_id=game.pk, player=user_id or 0).exists()


def may_review(game: Game, user_id: int | None) -> bool:
    """Whatever shows the hands of finished rounds: the record, the review, a practice game."""
    if is_club_outsider(game, user_id):
        return False
    return all(seal.opens_for(user_id) for seal in _seals_on(game))


def is_sealed(game: Game) -> bool:
    return not all(seal.is_lifted for seal in _seals_on(game))


def is_club_outsider(game: Game, user_id: int | None) -> bool:
    """A former member still has the games that they played."""
    if not game.policy.organised:
        # A practice game has its source's cards.
        copies = game.policy.copied and game.deals_from_id and game.host_id != user_id
        source = Game.objects.filter(pk=game.deals_from_id or 0).first() if copies else None
        return source is not None and is_club_outsider(source, user_id)
    return not (_is_member(game, user_id) or _sat_at(game, user_id))


def _seals_on(game: Game) -> Iterator[Seal]:
    """A copy may hold deals from several sources."""
    if (day := daily_deal_date(game)) or game.policy.contest:
        that_day = Game.objects.filter(daily_attempt__deal=day) if day else Game.objects.none()
        yield Seal(that_day, is_lifted=day is not None and day < utc_today())
    sources = _playable_sources(game) if game.policy.copied else set()
    if game.deals_from_id or (game.policy.anchored and game.ended_at):
        sources.add(game.deals_from_id or game.pk)
    yield from map(_seal_of_deals, sources)


def _playable_sources(copy: Game) -> set[int]:
    """The first games of the open challenges and events that share a deal with this copy."""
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
    """A game, and those that were dealt its cards. Practice games are not among them."""
    copies = Q(deals_from=first, kind__in=kinds_that_are("duplicate"))
    return Game.objects.filter(Q(pk=first) | copies)


def daily_deal_date(game: Game) -> date | None:
    """The daily deal whose cards this game holds."""
    if game.policy.contest:
        attempt = DailyAttempt.objects.filter(game_id=game.pk)
        return attempt.values_list("deal_id", flat=True).first()
    today = DailyDeal.objects.filter(day=utc_today()).first() if game.policy.copied else None
    if today and game.rounds.filter(hands__in=today.deals).exists():
        return today.day
    return game.practised_day


def _is_member(game: Game, user_id: int | None) -> bool:
    return Membership.objects.filter(club__slug=game.club_id, player=user_id or 0).exists()


def _sat_at(game: Game, user_id: int | None) -> bool:
    return Participant.objects.filter(game_id=game.pk, player=user_id or 0).exists()
