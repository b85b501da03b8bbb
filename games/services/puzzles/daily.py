"""The puzzle of the day, which is the same for everyone."""

from datetime import date
from functools import cache
from typing import NamedTuple

from games.bots.puzzles import collection
from games.models.puzzles import FIRST_PUZZLE_RATING, PuzzleAttempt, Result

from . import preference

RATING_SPREAD = 250  # around a beginner's rating, so that anyone has a chance


class DailyPuzzle(NamedTuple):
    key: str
    is_answered: bool
    is_solved: bool


def puzzle_of_the_day(day: date, player_id: int) -> DailyPuzzle:
    """The day's puzzle, and this player's first answer to it."""
    key = _keys()[day.toordinal() % len(_keys())]
    attempt = PuzzleAttempt.objects.filter(player=player_id, key=key)
    result = attempt.values_list("result", flat=True).first()
    return DailyPuzzle(key, result in (Result.RIGHT, Result.WRONG), result == Result.RIGHT)


@cache
def _keys() -> list[str]:
    entries = (e for e in collection.shipped().values() if e.game_type == preference.DEFAULT)
    return sorted(e.key for e in entries if abs(e.rating - FIRST_PUZZLE_RATING) <= RATING_SPREAD)
