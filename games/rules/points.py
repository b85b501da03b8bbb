"""Black Lady's scoring: points, the moon, and the totals."""

from dataclasses import dataclass

from .board import Board
from .cards import JACK_OF_DIAMONDS, SEATS
from .options import Moon, Rules
from .places import first_placed, rank_seats

MOON_POINTS = 26
_MOON_SCORES = {  # the shooter's, and each other seat's
    Moon.OTHERS_ADD: (0, MOON_POINTS),
    Moon.SHOOTER_SUBTRACTS: (-MOON_POINTS, 0),
    Moon.SHOOTER_ADDS: (MOON_POINTS, 0),
    Moon.NO_SCORE: (0, 0),
}


@dataclass(frozen=True, slots=True)
class Scoreboard:
    """Where a game of Black Lady stands between two rounds."""

    rules: Rules
    rounds_played: int = 0
    totals: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def over(self) -> bool:
        return max(self.totals) >= self.rules.target or self.rounds_played == self.rules.max_rounds

    @property
    def places(self) -> tuple[int, ...]:
        return rank_seats([(total,) for total in self.totals])

    @property
    def winners(self) -> tuple[int, ...]:
        return first_placed(self.places) if self.over else ()

    def settle(self, board: Board, moon_choice: Moon | None = None) -> "PointsResult":
        scores, shooter = board.points, board.shooter
        counted = (seat for seat in SEATS if JACK_OF_DIAMONDS in board.taken[seat])
        jack_taker = next(counted, None)
        moon = None if shooter is None else moon_choice or self.rules.moon
        if moon:
            own, others = _MOON_SCORES[moon]
            bonus = 0 if moon is Moon.NO_SCORE else self.rules.value(JACK_OF_DIAMONDS)
            scores = tuple(
                (own if seat == shooter else others) + (bonus if seat == jack_taker else 0)
                for seat in SEATS
            )
        totals = tuple(total + score for total, score in zip(self.totals, scores, strict=True))
        after = Scoreboard(self.rules, self.rounds_played + 1, totals)
        return PointsResult(scores, shooter, moon, jack_taker, after)

    def best_moon_choice(self, board: Board) -> Moon:
        """Both choices open the same gap, so hasten the end only when the shooter is first."""
        added = self.settle(board, Moon.OTHERS_ADD).after
        leads = board.shooter in first_placed(added.places)
        return Moon.OTHERS_ADD if leads else Moon.SHOOTER_SUBTRACTS


@dataclass(frozen=True, slots=True)
class PointsResult:
    scores: tuple[int, ...]
    shooter: int | None
    moon: Moon | None  # how the moon was scored
    jack_taker: int | None
    after: Scoreboard

    def to_dict(self) -> dict[str, object]:
        return {"scores": list(self.scores), "totals": list(self.after.totals)}
