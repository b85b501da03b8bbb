"""What a seat plays for: the lowest total, or the pool. The players ask this, not the variant."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar

from games.rules import Board, Result, Stacks, Standing

LEAST_POINTS = 0.5
LEAST_SHARE_OF_POOL = 0.025

Gain = TypeVar("Gain")  # one number, or one for each deal tried


@dataclass(frozen=True, slots=True)
class LowestTotal:
    standing: Standing

    unit: ClassVar[str] = "points"
    more_is_better: ClassVar[bool] = False
    ends_at_target: ClassVar[bool] = True

    @property
    def sweep(self) -> Literal["moon", "jack"] | None:
        """What comes of one seat's taking every penalty card."""
        return "moon" if self.standing.rules.definition.has_moon else None

    @property
    def least_cost(self) -> float:
        """The smallest loss that is worth calling a mistake."""
        return LEAST_POINTS

    def clear(self, board: Board) -> tuple[int, ...] | None:
        """The seats that their next heart would cost the round. None where every point counts."""
        return None

    def par(self, seat: int, mean_gain: Gain) -> Gain:
        """What a seat must gain in the round to do no better and no worse than the table."""
        return mean_gain

    def worth_made(self, result: Result, seat: int) -> float:
        """How far above par the seat ended the round."""
        scores = result.changes(self.standing)
        return sum(scores) / len(scores) - scores[seat]


@dataclass(frozen=True, slots=True)
class ThePool:
    standing: Stacks

    unit: ClassVar[str] = "chips"
    more_is_better: ClassVar[bool] = True
    ends_at_target: ClassVar[bool] = False
    sweep: ClassVar[Literal["jack"]] = "jack"

    @property
    def least_cost(self) -> float:
        return LEAST_SHARE_OF_POOL * self.standing.pool_after_ante

    def clear(self, board: Board) -> tuple[int, ...]:
        return self.standing.clear(board.points)

    def par(self, seat: int, mean_gain: object = None) -> float:
        still_in = self.standing.still_in
        return still_in[seat] * self.standing.pool_after_ante / sum(still_in)

    def worth_made(self, result: Result, seat: int) -> float:
        """A pool that stands counts as shared among the seats that can still win it."""
        after = result.after
        assert isinstance(after, Stacks)
        won = after.chips[seat] - self.standing.chips_after_ante[seat]
        carried = 0 if after.over else after.pool * after.still_in[seat] / sum(after.still_in)
        return round(won + carried - self.par(seat), 3)


Goal = LowestTotal | ThePool


def goal_of(standing: Standing) -> Goal:
    return ThePool(standing) if isinstance(standing, Stacks) else LowestTotal(standing)
