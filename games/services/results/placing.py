"""A finished game's places. They are decided here, and every page reads them from the seats."""

from collections import Counter
from collections.abc import Collection, Sequence

from games.models import Chooser, Ending, Participant, Seat
from games.rules.places import rank_seats
from games.services.core.reading import Replayed, replay_rounds
from games.services.core.table import Draft


def final_places(by_totals: Sequence[int], forfeited: Collection[int]) -> tuple[int, ...]:
    """A forfeited seat is last, and takes no place from the others."""
    ranks = rank_seats([(seat in forfeited, place) for seat, place in enumerate(by_totals)])
    return tuple(len(ranks) if seat in forfeited else rank for seat, rank in enumerate(ranks))


def place_everyone(draft: Draft) -> None:
    """A seat is forfeited if a computer made most of its person's moves, or, in a season's game,
    if its person left."""
    game = draft.game
    people = list(Participant.objects.filter(game_id=game.pk).order_by("pk"))
    rounds = replay_rounds(game) if game.policy.shared else []
    own_rounds = {seat.index: rounds[_first_round(seat, people) - 1 :] for seat in draft.people}
    forfeited = {seat for seat, own in own_rounds.items() if _mostly_by_computer(seat, own)}
    if game.policy.seasonal:
        walked_out = (each for each in people if each.ending in (Ending.LEFT, Ending.AWAY))
        forfeited |= {each.seat for each in walked_out} - own_rounds.keys()
    places = final_places(draft.latest_standing.places, forfeited)
    for seat in draft.seats:
        seat.place, seat.forfeited = places[seat.index], seat.index in forfeited
    for seat in draft.people:
        # Going away must be no escape from a bad game, so whoever began it comes last, as if they
        # had left. For someone who was not there at the start, the game does not count.
        counts = (
            not seat.forfeited or _choosers(seat.index, own_rounds[seat.index][:1])[Chooser.PERSON]
        )
        Participant.objects.filter(game_id=game.pk, seat=seat.index, ended_at=None).update(
            ended_at=draft.now,
            ending=Ending.ABSENT if seat.forfeited else Ending.FINISHED,
            place=seat.place if counts else None,
            total=seat.total,
        )


def _first_round(seat: Seat, people: Sequence[Participant]) -> int:
    """Until a person first took this seat, the computer played for nobody."""
    return min((each.first_round for each in people if each.seat == seat.index), default=1)


def _mostly_by_computer(seat: int, rounds: Sequence[Replayed]) -> bool:
    moves = _choosers(seat, rounds)
    return moves[Chooser.COMPUTER] + moves[Chooser.CLOCK] > moves[Chooser.PERSON]


def _choosers(seat: int, rounds: Sequence[Replayed]) -> Counter[str]:
    """Who chose this seat's moves, in the rounds in which it had something at stake."""
    at_stake = (played for played in rounds if played.standing.still_in[seat])
    return Counter(
        move.chooser for played in at_stake for move in played.moves if move.seat == seat
    )
