"""Before its deal a full room takes people in, up to the largest table, to wait for a seat."""

from django.db.models import Exists, OuterRef, QuerySet, Value
from django.db.models.functions import Concat

from accounts.models import User
from games.models import Presence, Standby, Status
from games.models.game import MOST_SEATS
from games.services.core import presence
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.presence import records
from games.services.core.refreshing import refresh
from games.services.core.relations import dismiss_standbys
from games.services.core.table import Table
from games.services.play.naming import keep_names_apart_at
from games.services.play.opening import check_room_for_another
from games.services.play.seating import seat_standbys


def may_stand_by(table: Table, player_id: int | None) -> bool:
    game = table.game
    is_welcome = game.policy.hosted and player_id not in game.barred
    gathered = len(table.people) + len(table.standbys)
    return is_welcome and game.status == Status.WAITING and gathered < MOST_SEATS


def stand_by(*, token: str, player: User) -> None:
    """If a seat has come free meanwhile, they take it."""
    with edit_table(token) as draft:
        if draft.seat_of(player.pk) or draft.standby(player.pk):
            return
        draft.require(Status.WAITING)
        if not may_stand_by(draft, player.pk):
            raise RefusedError("barred" if player.pk in draft.game.barred else "room_full")
        keep_names_apart_at(draft, player)
        check_room_for_another(player)
        records.expect(player.pk, presence.game_topic(token))
        Standby.objects.create(game_id=draft.game.pk, player=player)
        refresh(draft)
        seat_standbys(draft)
        if draft.standby(player.pk):
            draft.note("person_stands_by", name=player.name)


def stand_down(*, token: str, player_id: int, person_id: int) -> None:
    """They give up waiting, or the host turns them away. They may ask again."""
    with edit_table(token) as draft:
        if player_id not in (person_id, draft.game.host_id):
            raise RefusedError("host_only")
        if draft.standby(person_id):
            dismiss_standbys(draft, person_id)
            refresh(draft)


def rooms_with_absentees() -> set[str]:
    return set(_absentees().values_list("game__token", flat=True))


def drop_absentees(*, token: str) -> None:
    """Those who have closed the page stop waiting."""
    with edit_table(token) as draft:
        if gone := _absentees().filter(game=draft.game.pk).values_list("player", flat=True):
            dismiss_standbys(draft, *gone)
            refresh(draft)


def _absentees() -> QuerySet[Standby]:
    topic = Concat(Value(presence.game_topic("")), OuterRef("game__token"))
    return Standby.objects.exclude(
        Exists(Presence.objects.filter(player=OuterRef("player"), topic=topic))
    )
