"""Assignment of a club's waiting members to tables."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise, product
from math import ceil
from random import Random
from typing import NamedTuple

from games.rules import SEAT_COUNTS, Rules

USUAL = Rules.seats
SIX = 6
SHUFFLES = 20
MET_BEFORE_PENALTY = 3
"""The extra cost of seating a pair who have met at all, on top of one for each meeting."""

Met = Counter[frozenset[int]]


class Size(NamedTuple):
    people: int
    seats: int


def sizes(
    people: int, *, fours: bool, sixes: bool = False, possible: Sequence[int] = SEAT_COUNTS
) -> list[Size]:
    """Split `people` into table sizes that need the fewest computers, then are closest to four.

    `possible` has the numbers of seats that the rules allow. Six people share one table only
    with `sixes`.
    """
    if people == SIX and sixes and SIX in possible:
        return [Size(SIX, SIX)]
    if fours or people < min(SEAT_COUNTS):
        possible = (USUAL,)
    plans = (
        sorted([seats] * count + [USUAL] * ceil((people - seats * count) / USUAL), reverse=True)
        for seats, count in product(possible, range(3))
        if not people == seats == SIX
    )
    best = min(plans, key=lambda plan: (sum(plan), sum(abs(each - USUAL) for each in plan)))
    computers = reversed(_shares(sum(best) - people, len(best)))
    return [Size(seats - spare, seats) for seats, spare in zip(best, computers, strict=True)]


def event_sizes(people: int, *, fours: bool, possible: Sequence[int] = SEAT_COUNTS) -> list[Size]:
    """Return the size of each table for a duplicate event: two or more, with equal seat counts."""
    for seats in () if fours else sorted(possible, key=lambda each: each != USUAL):
        if people % seats == 0 and people > seats:
            return [Size(seats, seats)] * (people // seats)
    return [Size(each, USUAL) for each in _shares(people, max(ceil(people / USUAL), 2))]


def _shares(people: int, tables: int) -> list[int]:
    return [len(range(table, people, tables)) for table in range(tables)]


def in_order(players: Sequence[int], tables: Sequence[Size]) -> list[list[int]]:
    ends = accumulate((each.people for each in tables), initial=0)
    return [list(players[start:end]) for start, end in pairwise(ends)]


def mixed(players: Sequence[int], tables: Sequence[Size], met: Met, rng: Random) -> list[list[int]]:
    """Assign players to tables so that few repeat an opponent, by the best of several tries."""

    def repeats(table: Sequence[int]) -> int:
        times = (met[frozenset(pair)] for pair in combinations(table, 2))
        return sum(each + MET_BEFORE_PENALTY * bool(each) for each in times)

    def one_try() -> list[list[int]]:
        seated: list[list[int]] = [[] for _ in tables]
        for player in rng.sample(players, len(players)):
            free = (
                each for each, size in zip(seated, tables, strict=True) if len(each) < size.people
            )
            min(free, key=lambda each: repeats([*each, player]) - repeats(each)).append(player)
        return seated

    tries = (one_try() for _ in range(max(SHUFFLES * USUAL**2 // len(players), 1)))
    return min(tries, key=lambda seated: sum(map(repeats, seated)))
