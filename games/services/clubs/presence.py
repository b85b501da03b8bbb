"""Live updates of a club's page as members come and go, and notices that their game has begun."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Game, Seat
from games.models.clubs import Membership
from games.services.core import presence
from games.services.core.announce import Commit
from games.services.core.table import Table

KEPT_WHILE_GONE = timedelta(minutes=10)
"""For so long, a sitting member who has no page open keeps their place and shows as gone."""
TAKEN_TO_TABLE = timedelta(minutes=2)
"""For so long after the deal a call takes a page to the table. Later it is only a card."""


def on_presence_change(arrived: set[int], left: set[int], **_: object) -> None:
    now = timezone.now()
    sitting = Membership.objects.filter(player__in=arrived | left, seated_at__isnull=False)
    _update_pages(sitting)
    sitting.filter(player__in=left).update(gone_since=now)
    back = sitting.filter(player__in=arrived)
    back.filter(gone_since__lte=now - KEPT_WHILE_GONE).update(seated_at=None)
    back.update(gone_since=None)


def on_rename(user: User, **_: object) -> None:
    _update_pages(user.memberships.all())


def _update_pages(members: QuerySet[Membership]) -> None:
    for slug in set(members.values_list("club__slug", flat=True)):
        presence.changed(presence.club_topic(slug))


def on_table_commit(commit: Commit, **_: object) -> None:
    game = commit.after.game
    if game.policy.organised and _shown(commit.before) != _shown(commit.after):
        presence.changed(presence.club_topic(str(game.club_id)))


def _shown(table: Table) -> object:
    seats = [(seat.player_id, seat.total) for seat in table.seats]
    return table.game.status, table.game.round_number, table.game.move_hours, seats


def table_call(game: Game, club_name: str) -> presence.Call:
    is_new = timezone.now() - game.created_at < TAKEN_TO_TABLE
    return presence.Call("clubs/call.html", game.get_absolute_url(), {"club": club_name}, is_new)


def pending_calls(player_ids: Collection[int], **_: object) -> list[tuple[int, presence.Call]]:
    """Return (player id, pop-up notice) for each player who has yet to open their new club game."""
    seats = Seat.objects.filter(
        player__in=player_ids, arriving=True, game__ended_at=None, game__club__isnull=False
    )
    return [
        (seat.player_id, table_call(seat.game, seat.game.club.name))
        for seat in seats.select_related("game__club")
        if seat.player_id and seat.game.club
    ]
