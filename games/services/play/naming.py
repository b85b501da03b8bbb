"""Keeps names unique within a table, room, club or challenge. Elsewhere guests may share one."""

from collections.abc import Iterable
from copy import copy
from functools import partial
from itertools import count

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts import names
from accounts.models import User
from games.models import Challenge, Game, Seat, WaitlistEntry
from games.models.clubs import Membership
from games.models.policy import kinds_that_are
from games.services.core.errors import RefusedError
from games.services.core.refreshing import is_in_use, refresh_tables
from games.services.core.table import Draft, Table


class NameTakenError(RefusedError):
    def __init__(self, name: str) -> None:
        super().__init__("name_taken", name=name)


def people_at(table: Table) -> list[User]:
    """The users who are seated at this table or on its waiting list."""
    return [*(seat.player for seat in table.seats if seat.player), *table.waitlist]


def neighbours_of(player: User) -> list[User]:
    """Return the users whose names must differ from this player's.

    They are those who share a current game, a waiting list, a club or an open challenge with them.
    """
    tables = [
        *Game.objects.seating(player).filter(is_in_use()).values_list("pk", flat=True),
        *player.waitlist_entries.values_list("game", flat=True),
    ]
    attempts = Game.objects.filter(kind__in=kinds_that_are("duplicate"))
    challenged = Challenge.objects.filter(
        Q(game__host=player) | Q(game__in=attempts.filter(host=player).values("deals_from")),
        closes_at__gt=timezone.now(),
    )
    ids = {
        *Seat.objects.filter(game__in=tables).values_list("player", flat=True),
        *WaitlistEntry.objects.filter(game__in=tables).values_list("player", flat=True),
        *Membership.objects.filter(club__memberships__player=player).values_list(
            "player", flat=True
        ),
        *challenged.values_list("game__host", flat=True),
        *attempts.filter(deals_from__in=challenged.values("game")).values_list("host", flat=True),
    }
    return list(User.objects.filter(pk__in=ids - {None, player.pk}))


def namesakes(player: User, company: Iterable[User]) -> list[User]:
    key = names.key(player.name)
    return [each for each in company if each.pk != player.pk and names.key(each.name) == key]


def ensure_unique_name(
    player: User, company: Iterable[User], *, may_refuse: bool = True
) -> list[User]:
    """Make the player's name unique among the users `company`. Return any other guests renamed.

    An account keeps its name, and a guest with the same one gets a number appended. If the player
    is a guest whose name is taken, it raises `NameTakenError`, or without `may_refuse` adds a
    number.
    """
    company = list(company)
    twins = namesakes(player, company)
    if not player.is_guest:
        renamed = [copy(each) for each in twins if each.is_guest]
        for guest in renamed:
            _add_number(guest, [*company, *renamed])
        return renamed
    if twins and may_refuse:
        raise NameTakenError(player.name)
    if twins:
        _add_number(player, company)
    return []


def ensure_unique_name_at(
    draft: Draft, player: User, *, replacing: Seat | None = None, may_refuse: bool = True
) -> None:
    leaver_id = replacing.player_id if replacing else None
    company = [each for each in people_at(draft) if each.pk != leaver_id]
    for guest in ensure_unique_name(player, company, may_refuse=may_refuse):
        if seat := draft.seat_of(guest.pk):
            seat.player = guest


def take_name_if_free(guest: User, nickname: str) -> None:
    wanted = copy(guest)
    wanted.nickname = nickname
    if not namesakes(wanted, neighbours_of(guest)):
        _set_nickname(guest, nickname)


def _add_number(guest: User, company: list[User]) -> None:
    taken = {names.key(each.name) for each in (*company, *neighbours_of(guest))}
    numbered = (f"{guest.name[: names.LONGEST_NAME - 4]} {number}" for number in count(2))
    free = (name for name in numbered if names.key(name) not in taken)
    _set_nickname(guest, next(name for name in free if not User.objects.named(name).exists()))


def _set_nickname(guest: User, nickname: str) -> None:
    guest.nickname = nickname
    guest.save(update_fields=["nickname"])
    transaction.on_commit(partial(refresh_tables, guest), robust=True)
