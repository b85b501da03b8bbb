"""Results of a club's duplicate event: each player compared with those who held the same cards."""

from collections.abc import Iterable
from typing import NamedTuple

from games.models import Game, Seat, Status
from games.models.clubs import Sitting
from games.services.core import access


class Comparison(NamedTuple):
    seat: Seat
    table: int  # counted from 1
    others: float  # the mean total in this seat at the other tables
    lead: float  # by how much this one did better


def tables_of(sitting: Sitting) -> list[Game]:
    return list(sitting.games.prefetch_related("seats__player").order_by("pk"))


def sealed_sittings(games: Iterable[Game], member_id: int) -> set[int | None]:
    """Return the ids of these games' duplicate events whose cards the member may not see yet.

    The totals of those events are hidden from the member too.
    """
    # An event's tables share one seal, so one table answers for all.
    one_of_each = {game.sitting_id: game for game in games if game.policy.duplicate}
    return {key for key, game in one_of_each.items() if not access.may_review(game, member_id)}


def compare(games: list[Game]) -> list[Comparison]:
    """Rank a duplicate event's players by their lead over the same seat at the other tables.

    Computers in that seat count too.
    """
    finished = {
        number: list(game.seats.all())
        for number, game in enumerate(games, start=1)
        if game.status == Status.FINISHED
    }
    if len(finished) < 2:
        return []
    better = 1 if games[0].rules.definition.more_is_better else -1
    sums = [sum(seat.total for seat in same) for same in zip(*finished.values(), strict=True)]
    rows = []
    for number, seats in finished.items():
        for seat in seats:
            if seat.player and not seat.forfeited:
                others = (sums[seat.index] - seat.total) / (len(finished) - 1)
                rows.append(Comparison(seat, number, others, better * (seat.total - others)))
    return sorted(rows, key=lambda row: -row.lead)


def absentees(games: list[Game]) -> list[str]:
    """Return the names of the players for whom a computer played most of a duplicate event."""
    seats = (seat for game in games for seat in game.seats.all())
    return [seat.name for seat in seats if seat.player and seat.forfeited]
