"""The recap of a correspondence game: the rounds and tricks that a player has not yet seen."""

from typing import NamedTuple

from games import rules
from games.models import Seat
from games.services.core.private import Position
from games.services.core.reading import replay
from games.services.core.table import Table

MOST_FINISHED_ROUNDS = 4


class UnseenRound(NamedTuple):
    view: rules.SeatView
    shows_pass: bool
    tricks: tuple[tuple[int, rules.Trick], ...]  # with their numbers
    result: rules.Result | None


def unseen_rounds(table: Table, seat: Seat) -> list[UnseenRound]:
    """Return the rounds with play that this seat's player has not seen, oldest first.

    The trick in progress is left out, since the table shows it.
    """
    seen = table.private_of(seat).seen
    if not table.game.by_turns or table.round is None or seen >= table.position:
        return []
    current = table.game.round_number
    first = max(seen.round_number, current - MOST_FINISHED_ROUNDS, 1)
    before = (
        table.results[first - 2].after if first > 1 else rules.opening_standing(table.game.rules)
    )
    rows = list(table.game.rounds.filter(number__gte=first, number__lt=current))
    views = [
        rules.SeatView.of(played.round, played.standing, seat.index)
        for played in replay(table.game, rows, before)
    ]
    unseen = (_unseen(table, view, seen) for view in (*views, table.view(seat.index)))
    return [each for each in unseen if each.shows_pass or each.tricks or each.result]


def _unseen(table: Table, view: rules.SeatView, seen: Position) -> UnseenRound:
    number, seats = view.round_number, view.rules.seats
    tricks = enumerate(view.board.tricks if view.board else (), 1)
    return UnseenRound(
        view,
        shows_pass=bool(view.received) and seen <= Position(number, 0),
        tricks=tuple((at, trick) for at, trick in tricks if seen < Position(number, at * seats)),
        result=table.results[number - 1] if number <= len(table.results) else None,
    )
