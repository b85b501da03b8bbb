"""Finishing places. Seats that tie share the place."""

from collections.abc import Sequence


def rank_seats(keys: Sequence[tuple[float, ...]]) -> tuple[int, ...]:
    """Each seat's place, from 1, where the lowest key is best."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def first_placed(places: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(places) if place == 1)


def share_beaten(places: Sequence[int], seat: int, sides: Sequence[Sequence[int]]) -> float:
    """Return the fraction of opposing players or teams that this seat beat. A tie counts half.

    A team has its best seat's place, as one partner's forfeit does not lower the other.
    """
    own = places[seat]
    others = [min(places[each] for each in side) for side in sides if seat not in side]
    return sum((own < other) + (own == other) / 2 for other in others) / len(others)
