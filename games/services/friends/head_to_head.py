"""A player's wins and losses against each friend, and the CSV export of their friends."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.db.models import Count, F, Q

from games.models import EndReason, Friendship, Participant, Status
from games.models.policy import kinds_that_are
from games.services.archive.exports import csv_file

COLUMNS = ("friend", "since", "ahead", "behind", "level")


class Record(NamedTuple):
    """In how many finished games the player placed ahead of, behind and level with another."""

    ahead: int = 0
    behind: int = 0
    level: int = 0


def records_against(player_id: int, other_ids: Collection[int]) -> dict[int, Record]:
    """Count how often the player finished ahead of, behind and level with each of these people.

    People with no finished game in common are omitted. Games as partners do not count.
    """
    theirs = "game__participants__"
    placed = [each for each in EndReason if each != EndReason.MOVED]
    pairs = Participant.objects.filter(
        player=player_id,
        kind__in=kinds_that_are("shared"),
        ending__in=placed,
        game__status=Status.FINISHED,
        game__participants__player__in=other_ids,
    ).annotate(
        other=F(f"{theirs}player"), their_place=F(f"{theirs}place"), their_side=F(f"{theirs}side")
    )
    pairs = pairs.filter(Q(side=None) | Q(side__lt=F("their_side")) | Q(side__gt=F("their_side")))
    counts = pairs.values_list("other").annotate(
        ahead=Count("pk", filter=Q(place__lt=F("their_place"))),
        behind=Count("pk", filter=Q(place__gt=F("their_place"))),
        level=Count("pk", filter=Q(place=F("their_place"))),
    )
    return {other: Record(*figures) for other, *figures in counts if any(figures)}


def friends_csv(player_id: int) -> Iterator[str]:
    own = list(Friendship.objects.filter(player=player_id).select_related("friend").order_by("pk"))
    records = records_against(player_id, [each.friend_id for each in own])
    rows = (
        (each.friend.name, each.since.date(), *records.get(each.friend_id, Record()))
        for each in own
    )
    yield csv_file(COLUMNS, rows)
