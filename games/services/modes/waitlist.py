"""The waiting list of a full room, before its first deal."""

from django.db.models import Exists, OuterRef, QuerySet, Value
from django.db.models.functions import Concat

from accounts.models import User
from games.models import Presence, Status, WaitlistEntry
from games.models.game import MOST_SEATS
from games.services.core import presence
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.presence import records
from games.services.core.refreshing import refresh
from games.services.core.relations import remove_from_waitlist
from games.services.core.table import Table
from games.services.play.naming import ensure_unique_name_at
from games.services.play.opening import check_game_limits, check_turns_limit
from games.services.play.seating import seat_waitlist


def may_join_waitlist(table: Table, player_id: int | None) -> bool:
    game = table.game
    is_welcome = game.policy.hosted and player_id not in game.barred
    gathered = len(table.people) + len(table.waitlist)
    return is_welcome and game.status == Status.WAITING and gathered < MOST_SEATS


def join_waitlist(*, token: str, player: User) -> None:
    """Put the player on a room's waiting list, or seat them if a seat is free."""
    with edit_table(token) as draft:
        if draft.seat_of(player.pk) or draft.waitlisted(player.pk):
            return
        draft.require(Status.WAITING)
        if not may_join_waitlist(draft, player.pk):
            raise RefusedError("barred" if player.pk in draft.game.barred else "room_full")
        ensure_unique_name_at(draft, player)
        check_game_limits(player)
        if draft.game.by_turns:
            check_turns_limit(player.pk)
        records.mark_page_loading(player.pk, presence.game_topic(token))
        WaitlistEntry.objects.create(game_id=draft.game.pk, player=player)
        refresh(draft)
        seat_waitlist(draft)
        if draft.waitlisted(player.pk):
            draft.note("person_stands_by", name=player.name)


def leave_waitlist(*, token: str, player_id: int, person_id: int) -> None:
    """Take a player off the waiting list, at their own or the host's request."""
    with edit_table(token) as draft:
        if player_id not in (person_id, draft.game.host_id):
            raise RefusedError("host_only")
        if draft.waitlisted(person_id):
            remove_from_waitlist(draft, person_id)
            refresh(draft)


def rooms_with_absentees() -> set[str]:
    return set(_absentees().values_list("game__token", flat=True))


def drop_absentees(*, token: str) -> None:
    """Take the players who have closed the page off this room's waiting list."""
    with edit_table(token) as draft:
        if gone := _absentees().filter(game=draft.game.pk).values_list("player", flat=True):
            remove_from_waitlist(draft, *gone)
            refresh(draft)


def _absentees() -> QuerySet[WaitlistEntry]:
    topic = Concat(Value(presence.game_topic("")), OuterRef("game__token"))
    return WaitlistEntry.objects.exclude(
        Exists(Presence.objects.filter(player=OuterRef("player"), topic=topic))
    )
