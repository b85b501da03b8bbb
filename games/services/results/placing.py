"""Decides a finished game's final places and stores them on its seats, where pages read them."""

from collections.abc import Collection, Sequence

from games.models import Chooser, EndReason, Participant
from games.rules.places import rank_seats
from games.services.core import forfeits
from games.services.core.table import Draft


def final_places(
    by_totals: Sequence[int], forfeited: Collection[int], sides: Sequence[Sequence[int]]
) -> tuple[int, ...]:
    """Return each seat's final place, from 1, with forfeited seats last.

    A team keeps the place that its total earns unless all its seats are forfeited.
    """
    ranks = rank_seats([(set(side) <= set(forfeited), by_totals[side[0]]) for side in sides])
    by_seat = {seat: rank for side, rank in zip(sides, ranks, strict=True) for seat in side}
    return tuple(len(sides) if seat in forfeited else by_seat[seat] for seat in sorted(by_seat))


def place_everyone(draft: Draft) -> None:
    """Store the final places on the seats and participants, with forfeited seats last."""
    game, forfeited = draft.game, forfeits.forfeited_seats(draft)
    moves = forfeits.choosers(draft) if forfeited else {}
    places = final_places(draft.latest_standing.places, forfeited, game.rules.sides)
    for seat in draft.seats:
        seat.place, seat.forfeited = places[seat.index], seat.index in forfeited
    for seat in draft.players:
        # Going away must be no escape from a bad game, so whoever began it comes last, as if they
        # had left. For someone who was not there at the start, the game does not count.
        counts = not seat.forfeited or moves[seat.index][0][Chooser.PERSON]
        Participant.objects.filter(game_id=game.pk, seat=seat.index, ended_at=None).update(
            ended_at=draft.now,
            ending=EndReason.ABSENT if seat.forfeited else EndReason.FINISHED,
            place=seat.place if counts else None,
            total=seat.total,
        )
