"""Pairs a club's members with partners they have not had lately, and lists their results."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product

from accounts.models import User
from games.models import Club, Participant, Season
from games.models.club_seasons import HeadToHead

from .tables import Size

SITTINGS_REMEMBERED = 12

Partnered = Counter[frozenset[int]]
"""The cost of repeating each side. A side of one player had a computer as partner."""


def recent_sides(club: Club) -> Partnered:
    """Return a weight for each recent partnership at the club, doubling with each later sitting."""
    since = club.sittings_held - SITTINGS_REMEMBERED
    people = Participant.objects.filter(
        game__sitting__club=club, game__sitting__number__gt=since, side__isnull=False
    )
    sides = defaultdict(set)
    rows = people.values_list("player", "game__sitting__number", "game", "side")
    for player, number, game, side in rows:
        sides[number or 0, game, side].add(player)
    partnered: Partnered = Counter()
    for (number, *_), players in sides.items():
        partnered[frozenset(players)] += 2 ** (number - since)
    return partnered


def pair_off(
    groups: Sequence[Sequence[int]], sizes: Sequence[Size], partnered: Partnered, *, mix: bool
) -> list[list[int]]:
    """Return each table's players in seat order, arranged to avoid repeating recent partnerships.

    Players are swapped until no swap helps. They change tables only with `mix`, and only if no swap
    at their own table helps.
    """
    seated = [list(group) for group in groups]
    places = [(table, seat) for table, group in enumerate(seated) for seat in range(len(group))]

    def cost(place: tuple[int, int]) -> int:
        table, seat = place
        across = sizes[table].seats // 2
        return partnered[frozenset(seated[table][seat % across :: across])]

    def swap(one: tuple[int, int], other: tuple[int, int]) -> None:
        (table, seat), (its_table, its_seat) = one, other
        here, there = seated[table], seated[its_table]
        here[seat], there[its_seat] = there[its_seat], here[seat]

    def improve(*, between_tables: bool) -> bool:
        improved = False
        for one, other in product(filter(cost, places), places):
            if (one[0] != other[0]) == between_tables:
                before = cost(one) + cost(other)
                swap(one, other)
                if cost(one) + cost(other) < before:
                    improved = True
                else:
                    swap(one, other)
        return improved

    while improve(between_tables=False) or (mix and improve(between_tables=True)):
        pass
    return seated


def partners_of(season: Season, player: User | None) -> list[HeadToHead]:
    """The player's results with each partner of the season, the best score first."""
    rows = season.meetings.filter(player=player, games_together__gt=0).select_related("other")
    return sorted(rows, key=lambda row: (-row.score_together, -row.games_together, row.pk))
