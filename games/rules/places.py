"""Finishing places. Seats that tie share the place."""

from collections.abc import Sequence


def rank_seats(keys: Sequence[tuple[float, ...]]) -> tuple[int, ...]:
    """Each seat's place, from 1, where the lowest key is best."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def first_placed(places: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(places) if place == 1)


def share_beaten(places: Sequence[int], seat: int) -> float:
    """The fraction of the other seats that this one placed above. A tie counts half."""
    own, others = places[seat], [*places[:seat], *places[seat + 1 :]]
    return sum((own < other) + (own == other) / 2 for other in others) / len(others)
