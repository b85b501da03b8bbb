"""Scoring of finished rounds, and the estimated chance of winning the game after them.

Arrays are [table, seat] or [table, 1]. They broadcast, so one row of stakes serves many tables.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from games.rules import Moon, Rules, Stacks, Standing, Ties

from .bits import Array
from .tables import Tally, clockwise

Points = TypeVar("Points", float, Array)

NO_LIMIT = 1000
"""`rounds_left` in a game without `max_rounds`."""

POINT_UTILITY = 0.075
"""The utility of a point below the table's mean."""
GAME_UTILITY = 5.0
"""The utility of a whole game of Black Lady, so that near its end the game outweighs the round."""
POOL_UTILITY = 3.0
"""The utility of a whole pool."""
_USUAL_MOON = Rules().moon_points


def point_scale(moon_points: Points) -> Points:
    """Return the ratio of a round's total penalty points to the 26 of standard Black Lady.

    Constants that were tuned for Black Lady are scaled by it.
    """
    return moon_points / _USUAL_MOON


def _shares(weights: Array) -> Array:
    return weights / weights.sum(axis=-1, keepdims=True)


def _chip_chances(stacks: Array, pool: Array, playing: Array, ante: Array, left: Array) -> Array:
    """Estimate each seat's chance of winning a chip game.

    It is the seat's share of the chips, or more for a leader late in the game.
    """
    equity = _shares(stacks + pool * _shares(playing))
    total = stacks.sum(axis=-1, keepdims=True) + pool
    swing = ante * np.sqrt(np.maximum(left, 1))
    power = np.where(left >= NO_LIMIT, 1.0, np.clip(total / (5.0 * swing), 1.0, 60.0))
    leaders = playing & (stacks == stacks.max(axis=-1, keepdims=True))
    return np.where(left <= 0, _shares(leaders), _shares(equity**power))


class Payoff(NamedTuple):
    """Each seat's outcome of a finished round: its gain, chance to win the game, and utility."""

    gain: Array  # points saved (the round's score, negated), or chips won
    chance: Array  # of winning the game
    utility: Array  # what the players maximise: a blend of the two


@dataclass(frozen=True)
class PointStakes:
    """A batch of games for points before a round, as arrays: their totals and scoring rules."""

    totals: Array
    rounds_left: Array  # this one included, or NO_LIMIT
    target: Array
    moon_points: Array
    moon: Array  # the `Moon` rule
    halves: Array  # whether a total that lands exactly on the target is halved
    plays_on: Array  # whether the game goes on while first place is shared
    side_size: Array

    @property
    def playing(self) -> Array:
        return np.ones(self.totals.shape, dtype=bool)

    def chances(self) -> Array:
        """Estimate each seat's chance of winning the game, from the totals before the round."""
        return self._chances(self.totals, self.rounds_left)

    def settle(self, tally: Tally) -> Payoff:
        """Score the round from the cards taken, and return its value to each seat.

        A shooter who may choose how to score a moon takes the way that is likelier to win the game.
        """
        shooter, scores = tally.moon, tally.penalty + tally.bonus
        prize = self.moon_points * (1 + tally.sun.any(axis=-1, keepdims=True))
        add, subtract = prize * ~shooter + tally.bonus, -prize * shooter + tally.bonus
        edge = (self._chances_after(subtract) - self._chances_after(add)) * shooter
        chosen = np.where(edge.sum(axis=-1, keepdims=True) > 0, subtract, add)
        by_rule = {
            Moon.OTHERS_ADD: add,
            Moon.SHOOTER_SUBTRACTS: subtract,
            Moon.SHOOTER_CHOOSES: chosen,
            Moon.SHOOTER_ADDS: prize * shooter + tally.bonus,
            Moon.NO_SCORE: 0,
        }
        for_moon = np.select([self.moon == rule for rule in by_rule], list(by_rule.values()))
        scores = np.where(shooter.any(axis=-1, keepdims=True), for_moon, scores).astype(float)
        chance = self._chances_after(scores)
        below_mean = (scores.mean(axis=-1, keepdims=True) - scores) / point_scale(self.moon_points)
        utility = POINT_UTILITY * below_mean + GAME_UTILITY * (chance - self.chances())
        return Payoff(-scores, chance, utility)

    def _chances_after(self, scores: Array) -> Array:
        totals = self.totals + scores
        totals = np.where(self.halves & (totals == self.target), totals // 2, totals)
        return self._chances(totals, self.rounds_left - 1)

    def _chances(self, totals: Array, rounds_left: Array) -> Array:
        """Estimate each seat's chance of winning the game with these totals.

        It is exact once the game is over. Until then, a lead counts for more as the end nears.
        """
        scale, sides = point_scale(self.moon_points), totals.shape[-1] // self.side_size
        room = self.target - totals.max(axis=-1, keepdims=True)
        behind = totals - totals.min(axis=-1, keepdims=True)
        rounds = np.clip(0.9 + room * sides / (32 * scale), 1.0, np.maximum(rounds_left, 1))
        running = _shares(np.exp(-behind / (6.0 * scale * np.sqrt(rounds))))
        tied = self.plays_on & ((behind == 0).sum(axis=-1, keepdims=True) > self.side_size)
        over = ((room <= 0) & ~tied) | (rounds_left <= 0)
        return self.side_size * np.where(over, _shares(behind == 0), running)


@dataclass(frozen=True)
class ChipStakes:
    """The stacks and pools of a batch of chip games once the ante is paid, for scoring a round."""

    stacks: Array
    rounds_left: Array  # this one included, or NO_LIMIT
    pool: Array
    playing: Array  # the seats that are still in
    ante: Array

    def chances(self) -> Array:
        return _chip_chances(self.stacks, self.pool, self.playing, self.ante, self.rounds_left)

    def settle(self, tally: Tally) -> Payoff:
        clear = self.playing & (tally.penalty == 0) & ~tally.moon.any(axis=-1, keepdims=True)
        won = clear * (self.pool // np.maximum(clear.sum(axis=-1, keepdims=True), 1))
        stacks, pool = self.stacks + won, self.pool - won.sum(axis=-1, keepdims=True)
        playing = np.where(clear.any(axis=-1, keepdims=True), stacks > 0, self.playing)
        playing |= ~playing.any(axis=-1, keepdims=True)
        limited = self.rounds_left < NO_LIMIT
        left = self.rounds_left - limited
        chance = _chip_chances(stacks, pool, playing, self.ante, left)
        # A pool that stands is worth an equal share to each seat that can still play for it.
        gain = won + np.where(left > 0, pool * _shares(playing), 0.0)
        share = gain / np.maximum(self.pool, 1) - _shares(self.playing)
        utility = POOL_UTILITY * (share + limited * (chance - self.chances()))
        return Payoff(gain, chance, np.where(self.playing, utility, avoider_utility(tally)))


Stakes = PointStakes | ChipStakes


def stakes_of(standings: Sequence[Standing], seat: int = 0) -> Stakes:
    """Return the totals and scoring rules of each game's next round, as arrays.

    The games must be all for points or all for chips. `seat` becomes seat 0.
    """
    rules = [each.rules for each in standings]
    order = clockwise(rules[0].seats)[seat]
    totals = np.array([each.totals_in_play for each in standings])[:, order]
    left = _column(map(_rounds_left, standings))
    if chips := [each for each in standings if isinstance(each, Stacks)]:
        pool = _column(each.pool_after_ante for each in chips)
        playing = np.array([each.still_in for each in chips])[:, order]
        return ChipStakes(totals, left, pool, playing, _column(max(each.ante, 1) for each in chips))
    return PointStakes(
        totals,
        left,
        target=_column(each.target for each in rules),
        moon_points=_column(each.moon_points for each in rules),
        # In a variant without moons, the seat that takes every penalty card simply scores them.
        moon=_column(r.moon if r.definition.has_moon else Moon.SHOOTER_ADDS for r in rules),
        halves=_column(each.exact_target for each in rules),
        plays_on=_column(each.ties is Ties.PLAY_ON for each in rules),
        side_size=_column(len(each.side_of(0)) for each in rules),
    )


def _rounds_left(standing: Standing) -> int:
    limit = standing.rules.max_rounds
    return min(limit - standing.rounds_played, NO_LIMIT) if limit else NO_LIMIT


def _column(values: Iterable[object]) -> Array:
    return np.array(list(values))[:, None]


def avoider_utility(tally: Tally) -> Array:
    """Return the training reward for only avoiding points: more, the further below the mean."""
    points = tally.penalty + tally.bonus
    return 0.12 * (points.mean(axis=-1, keepdims=True) - points)
