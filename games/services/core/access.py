"""Who may see a game. Its link is enough, unless it is a club's, or its cards are sealed.

Cards are sealed while someone may still play them: in a daily deal, an event or a challenge. Until
then they are shown only to those who have played them to the end.
"""

from datetime import date
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.models import Challenge, DailyAttempt, Game, Participant, Seat, Status, utc_today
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
    if game.club_id and _sat_at(game, user_id):
        return True
    is_an_attempt = game.policy.contest or game.policy.duplicate
    return not (is_an_attempt and game.is_open) and may_review(game, user_id)


def may_open_table(game: Game, user_id: int | None) -> bool:
    """The live table shows a club's chat, so a former member needs a seat at it."""
    if not may_watch(game, user_id):
        return False
    if game.club_id is None or _is_member(game, user_id):
        return True
    return Seat.objects.filter(game_id=game.pk, player=user_id or 0).exists()


def may_review(game: Game, user_id: int | None) -> bool:
    """Whatever shows the hands of finished rounds: the record, the review, a practice game."""
    if is_an_outsider(game, user_id):
        return False
    seal = seal_of(game)
    return seal is None or seal.opens_for(user_id)


def is_an_outsider(game: Game, user_id: int | None) -> bool:
    """A former member still has the games that they played."""
    if game.club_id is None:
        # A practice game has its source's cards.
        copies = game.policy.copied and game.deals_from_id and game.host_id != user_id
        source = Game.objects.filter(pk=game.deals_from_id or 0).first() if copies else None
        return source is not None and is_an_outsider(source, user_id)
    return not (_is_member(game, user_id) or _sat_at(game, user_id))


def seal_of(game: Game) -> Seal | None:
    if game.policy.contest or game.practised_day:
        day = day_of(game)
        that_day = Game.objects.filter(daily_attempt__deal=day) if day else Game.objects.none()
        return Seal(that_day, is_lifted=day is not None and day < utc_today())
    if game.deals_from_id is None and not (game.policy.anchored and game.ended_at):
        return None
    first = game.deals_from_id or game.pk
    attempts = attempts_at(first)
    in_play = attempts.filter(kind__in=kinds_that_are("duplicate"), ended_at=None)
    challenge = Challenge.objects.filter(game=first).first()
    if challenge is None and game.deals_from_id is None:
        return None
    can_be_taken_up = challenge is not None and challenge.is_open
    return Seal(attempts, is_lifted=not can_be_taken_up and not in_play.exists())


def attempts_at(first: int) -> QuerySet[Game]:
    """A game, and those that were dealt its cards. Practice games are not among them."""
    copies = Q(deals_from=first, kind__in=kinds_that_are("duplicate"))
    return Game.objects.filter(Q(pk=first) | copies)


def day_of(game: Game) -> date | None:
    """The daily deal whose cards this game holds."""
    if not game.policy.contest:
        return game.practised_day
    return DailyAttempt.objects.filter(game_id=game.pk).values_list("deal_id", flat=True).first()


def _is_member(game: Game, user_id: int | None) -> bool:
    return Membership.objects.filter(club__slug=game.club_id, player=user_id or 0).exists()


def _sat_at(game: Game, user_id: int | None) -> bool:
    return Participant.objects.filter(game_id=game.pk, player=user_id or 0).exists()
