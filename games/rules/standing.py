"""What the two variants' scoring have in common."""

from .chips import ChipsResult, Stacks
from .errors import IllegalMoveError
from .options import Rules
from .points import PointsResult, Scoreboard
from .round import Phase, Round

Standing = Scoreboard | Stacks
Result = PointsResult | ChipsResult


def opening_standing(rules: Rules) -> Standing:
    return Stacks.opening(rules) if rules.for_chips else Scoreboard(rules)


def settle(standing: Standing, round_: Round) -> Result:
    """Score a finished round that began at this standing."""
    if round_.board is None or round_.phase is not Phase.SCORE:
        raise IllegalMoveError("The round is not over")
    if isinstance(standing, Stacks):
        return standing.pay(round_.board.points)
    return standing.settle(round_.board, round_.moon_choice)
