"""Computer players. Each chooses from a `SeatView`, so none can know a hidden card."""

from importlib import import_module
from random import Random

from games.rules import Cards, IllegalMoveError, SeatView

from .offering import FAST_LEVELS, LEVELS, PLAIN_LEVEL, is_rated_at

__all__ = ["FAST_LEVELS", "LEVELS", "PLAIN_LEVEL", "choose", "is_rated_at"]


def choose(level: str, view: SeatView, rng: Random, *, effort: float = 1.0) -> Cards:
    """Return a computer player's move: three cards to pass, or one to play.

    `effort` scales how long the Expert level searches.
    """
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}: there are {', '.join(LEVELS)}")
    if view.board is not None:
        legal = view.legal
        if not legal:
            raise IllegalMoveError("It is not your turn")
        if len(legal) == 1:
            return legal
    options = {"effort": effort} if level == "expert" else {}
    cards: Cards = import_module(f"{__name__}.levels.{level}").choose(view, rng, **options)
    return cards
