"""A match's totals and standard error, as JSON and as text."""

from array import array
from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean
from typing import Any

from games.bots.knowledge.goals import goal_of
from games.rules import opening_standing

from .match import SIDES, Match, Pair


class Tally:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.goal = goal_of(opening_standing(match.rules))
        self.played = self.rounds = 0
        self.scores = [0.0, 0.0]
        self.moons = [0, 0]
        self.seconds = (array("f"), array("f"))
        self._squared_gaps = 0.0

    def add(self, pair: Pair) -> None:
        self.played += 1
        self.rounds += sum(map(len, pair.rounds))
        self._squared_gaps += (pair.scores[0] - pair.scores[1]) ** 2
        for side in SIDES:
            self.scores[side] += pair.scores[side]
            self.moons[side] += pair.moons[side]
            self.seconds[side].extend(pair.seconds[side])

    @property
    def measure(self) -> str:
        if self.match.whole_games:
            return "share of games won"
        return f"{self.goal.unit} a round"

    @property
    def margin(self) -> float | None:
        """The first player's mean lead over the second per deal or game, or None before any."""
        if not self.played:
            return None
        first, second = self.scores
        more_is_better = self.match.whole_games or self.goal.more_is_better
        return (first - second if more_is_better else second - first) / self.played

    @property
    def standard_error(self) -> float | None:
        """The standard error of the mean lead. The two plays of a deal count as one sample."""
        if self.margin is None or self.played < 2:
            return None
        variance = (self._squared_gaps - self.played * self.margin**2) / (self.played - 1)
        return sqrt(max(variance, 0) / self.played)

    def to_dict(self) -> dict[str, Any]:
        return {
            f"{self.match.unit}s": self.played,
            "rounds": self.rounds,
            "seed": self.match.seed,
            "rules": self.match.rules.to_dict(),
            "measure": self.measure,
            "margin": _rounded(self.margin),
            "standard_error": _rounded(self.standard_error),
            "players": [self._side(side) for side in SIDES],
        }

    def _side(self, side: int) -> dict[str, Any]:
        seconds = self.seconds[side]
        return {
            "name": self.match.players[side],
            "mean": _rounded(self.scores[side] / self.played if self.played else None),
            "moons_shot": self.moons[side],
            "moons_conceded": self.moons[1 - side],
            "think_ms_mean": _rounded(1000 * fmean(seconds) if seconds else None),
            "think_ms_p99": _rounded(1000 * _p99(seconds) if seconds else None),
        }

    def margin_text(self) -> str:
        error = "" if self.standard_error is None else f" ± {self.standard_error:.2f}"
        return f"{self.margin:+.2f}{error}"

    def progress(self) -> str:
        return f"{self.match.unit} {self.played} of {self.match.count}: {self.margin_text()}"

    def to_text(self) -> str:
        unit = self.match.unit
        if not self.played:
            return f"No {unit} was finished."
        first, second = self.match.players
        played = f"{self.played} {unit}" if self.played == 1 else f"{self.played} {unit}s"
        width = max(len(first), len(second), len("player"))
        moons = (
            f"{len(self.match.rules.penalty_cards)} hearts"
            if self.goal.sweep == "jack"
            else "moons shot"
        )
        lines = [
            f"{played}, played both ways round, seed {self.match.seed}",
            f"{'player':{width}}  {self.measure}  {moons}  conceded  think ms: mean       p99",
        ]
        lines += (
            f"{side['name']:{width}}  {side['mean']:{len(self.measure)}.2f}  "
            f"{side['moons_shot']:{len(moons)}}  {side['moons_conceded']:8}  "
            f"{side['think_ms_mean']:14.2f}  {side['think_ms_p99']:8.2f}"
            for side in map(self._side, SIDES)
        )
        lines.append(f"Margin of {first} over {second}: {self.margin_text()} ({self.measure})")
        return "\n".join(lines)


def _p99(values: Sequence[float]) -> float:
    return sorted(values)[ceil(0.99 * len(values)) - 1]


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)
