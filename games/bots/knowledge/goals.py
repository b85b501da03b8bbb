"""What a seat plays for: the lowest total, or the chip pool.

Computer players consult these classes, so that they need not check which variant is played.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar

from games.rules import Board, Result, Stacks, Standing

from .values import tuning_scale

LEAST_POINTS = 0.5
LEAST_SHARE_OF_POOL = 0.025

Gain = TypeVar("Gain")  # one number, or one for each deal tried


@dataclass(frozen=True, slots=True)
class LowestTotal:
    """A seat's goal in a game for points: to finish with the lowest total."""

    standing: Standing

    unit: ClassVar[str] = "points"
    more_is_better: ClassVar[bool] = False
    ends_at_target: ClassVar[bool] = True

    @property
    def sweep(self) -> Literal["moon", "jack"] | None:
        """What one seat's taking every penalty card is called: "moon", "jack" or None.

        A jack is the chip game's round in which nobody wins the pool.
        """
        return "moon" if self.standing.rules.definition.has_moon else None

    @property
    def stake(self) -> int:
        """What a round is played for: the points of all penalty cards, or the pool's chips."""
        return self.standing.rules.moon_points

    @property
    def least_cost(self) -> float:
        """The smallest loss in points that reviews and the coach call a mistake."""
        return LEAST_POINTS * max(tuning_scale(self.standing.rules), 1)

    def clear(self, board: Board) -> tuple[int, ...] | None:
        """Return None, as a game for points has no pool.

        In the chip game, this returns the seats that can still win the pool, having taken no heart.
        """
        return None

    def par(self, seat: int, mean_gain: Gain) -> Gain:
        """Return the round's result that counts as average for `seat`: the table's mean."""
        return mean_gain

    def worth_made(self, result: Result, seat: int) -> float:
        """Return how many points below the table's mean the seat scored in the round."""
        scores = result.changes(self.standing)
        return sum(scores) / len(scores) - scores[seat]


@dataclass(frozen=True, slots=True)
class WinThePool:
    """The goal in the chip game: to take no heart, and so win or share the pool."""

    standing: Stacks

    unit: ClassVar[str] = "chips"
    more_is_better: ClassVar[bool] = True
    ends_at_target: ClassVar[bool] = False
    sweep: ClassVar[Literal["jack"]] = "jack"

    @property
    def stake(self) -> int:
        return self.standing.pool_after_ante

    @property
    def least_cost(self) -> float:
        return LEAST_SHARE_OF_POOL * self.stake

    def clear(self, board: Board) -> tuple[int, ...]:
        return self.standing.clear(board.points)

    def par(self, seat: int, mean_gain: object = None) -> float:
        still_in = self.standing.still_in
        return still_in[seat] * self.standing.pool_after_ante / sum(still_in)

    def worth_made(self, result: Result, seat: int) -> float:
        """Return the chips that the seat won in the round, less an equal share of the pool.

        A pool that is carried over counts as shared among the seats that are still in.
        """
        after = result.after
        assert isinstance(after, Stacks)
        won = after.chips[seat] - self.standing.chips_after_ante[seat]
        carried = 0 if after.over else after.pool * after.still_in[seat] / sum(after.still_in)
        return round(won + carried - self.par(seat), 3)


Goal = LowestTotal | WinThePool


def goal_of(standing: Standing) -> Goal:
    return WinThePool(standing) if isinstance(standing, Stacks) else LowestTotal(standing)
