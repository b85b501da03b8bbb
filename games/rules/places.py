"""Finishing places. Seats that tie share the place."""

from collections.abc import Sequence


def rank_seats(keys: Sequence[tuple[float, ...]]) -> tuple[int, ...]:
    """Each seat's place, from 1, where the lowest key is best."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def first_placed(places: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(places) if place == 1)
