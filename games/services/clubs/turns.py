"""A club's correspondence games: members sign up, and need not be online when the games start."""

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Club, NotificationKind
from games.models.clubs import Membership
from games.rules.messages.message import Message
from games.services import notifications
from games.services.core import presence
from games.services.core.errors import RefusedError
from games.services.play.opening import check_turns_limit
from games.services.results.club_seasons import FEWEST_PEOPLE
from games.services.turns.notices import turn_key

from . import nights
from .members import locked


def signed_up(club: Club) -> QuerySet[Membership]:
    members = club.memberships.filter(signed_up_at__isnull=False, player__is_active=True)
    return members.select_related("player").order_by("signed_up_at")


def sign_up(*, club: Club, player_id: int) -> None:
    with locked(club) as fresh:
        if not fresh.move_hours:
            raise RefusedError("club_not_by_turns")
        check_turns_limit(player_id)
        own = fresh.memberships.filter(player=player_id, signed_up_at=None)
        own.update(signed_up_at=timezone.now())


def withdraw(*, club: Club, player_id: int) -> None:
    with locked(club) as fresh:
        fresh.memberships.filter(player=player_id).update(signed_up_at=None)


def start(*, club: Club, by: int, after: int) -> None:
    """Start correspondence games for the members who signed up.

    Anyone who already has the most such games allowed stays on the sign-up list.
    """
    with locked(club) as fresh:
        nights.check_may_start(fresh, by)
        if not fresh.move_hours:
            raise RefusedError("club_not_by_turns")
        if fresh.sittings_held != after:
            return
        people = {e.player_id: e.player for e in signed_up(fresh) if _has_room(e.player_id)}
        if len(people) < FEWEST_PEOPLE:
            raise RefusedError("turns_need_two")
        fresh.memberships.filter(player__in=people).update(signed_up_at=None)
        for game, group in nights.deal_sitting(fresh, people, move_hours=fresh.move_hours):
            notifications.notify(
                player_ids=set(group) - {by},
                kind=NotificationKind.YOUR_TURN,
                key=turn_key(game),
                message=Message("dealt_by_turns", club=fresh.name),
                url=game.get_absolute_url(),
                topic=presence.game_topic(game.token),
            )


def _has_room(player_id: int) -> bool:
    try:
        check_turns_limit(player_id)
    except RefusedError:
        return False
    return True
