"""Players' names in the admin log. Entries store ids, since names can be changed or erased."""

import re
from collections import defaultdict
from collections.abc import Collection

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.utils.translation import gettext

from accounts.models import User
from games.models import Game, Seat

_HANDED_OVER = "Handed over a seat at the table: player "
_HAND_OVER = re.compile(rf"{_HANDED_OVER}(\d+)")


def fill_in_names(entries: Collection[LogEntry]) -> None:
    """Fill players' current names into admin log entries, in memory and in two queries.

    Never save the entries afterwards.
    """
    _name_players(entries)
    _name_tables(entries)


def merge_guest(guest: User, user: User, **_: object) -> None:
    """Point log entries about a guest at the account that the guest was merged into."""
    about_guest = LogEntry.objects.filter(change_message=f"{_HANDED_OVER}{guest.pk}")
    about_guest.update(change_message=f"{_HANDED_OVER}{user.pk}")


def _name_players(entries: Collection[LogEntry]) -> None:
    found = {each: _HAND_OVER.fullmatch(each.change_message) for each in entries}
    player_ids = {entry: int(match[1]) for entry, match in found.items() if match}
    players = User.objects.in_bulk(player_ids.values())
    for entry, player_id in player_ids.items():
        name = players.get(player_id) or gettext("a guest who has gone")
        entry.change_message = gettext("Handed the seat of %(name)s to a computer.") % {
            "name": name
        }


def _name_tables(entries: Collection[LogEntry]) -> None:
    tables = ContentType.objects.get_for_model(Game).pk
    about_tables = [each for each in entries if each.content_type_id == tables and each.object_id]
    seats = Seat.objects.filter(game__in=[each.object_id for each in about_tables])
    people = defaultdict(list)
    for seat in seats.exclude(player=None).select_related("player").defer("hint"):
        people[str(seat.game_id)].append(str(seat.name))
    for entry in about_tables:
        if names := people[str(entry.object_id)]:
            entry.object_repr += f" ({', '.join(names)})"
