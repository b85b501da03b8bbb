"""Scoring for any variant.

A standing is a game's state between rounds, and a result is one round's score. The classes for
points and for chips have the same methods.
"""

from .errors import IllegalMoveError
from .keys import Moon
from .messages.message import Message
from .options import Rules
from .round import Phase, Round
from .variants.black_lady import PointsResult, Scoreboard
from .variants.chip_pool import ChipsResult, Stacks

Standing = Scoreboard | Stacks
Result = PointsResult | ChipsResult


def opening_standing(rules: Rules) -> Standing:
    """Return the totals, or the chips and pool, with which a game under these rules starts."""
    return Stacks.opening(rules) if rules.definition.unit == "chips" else Scoreboard(rules)


def settle(standing: Standing, round_: Round) -> Result:
    """Score a finished round and return its result, given the totals or chips before it."""
    if round_.board is None or round_.phase is not Phase.SCORE:
        raise IllegalMoveError(Message("round_not_over"))
    return standing.settle(round_.board, round_.moon_choice)


def best_moon_choice(standing: Standing, round_: Round) -> Moon:
    """The way to score the round's moon that is best for its shooter."""
    if round_.board is None or not isinstance(standing, Scoreboard):
        raise IllegalMoveError(Message("no_moon"))
    return standing.best_moon_choice(round_.board)
