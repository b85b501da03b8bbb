"""What a round's outcome is worth to each seat, given how the game stands.

Arrays are [table, seat] or [table, 1]. They broadcast, so one row of stakes serves many tables.
"""

from dataclasses import dataclass

import numpy as np

from .bits import Array

MOON_RULES = ("others_add", "shooter_subtracts", "shooter_chooses", "shooter_adds", "no_score")
OTHERS_ADD, SHOOTER_SUBTRACTS, SHOOTER_CHOOSES, SHOOTER_ADDS, NO_SCORE = range(5)
NO_LIMIT = 1000
"""`rounds_left` in a game without `max_rounds`."""

POINT_UTILITY = 0.075
"""The utility of a point below the table's mean."""
GAME_UTILITY = 5.0
"""The utility of a whole game of Black Lady, so that near its end the game outweighs the round."""
POOL_UTILITY = 3.0
"""The utility of a whole pool."""


def _shares(weights: Array) -> Array:
    return weights / weights.sum(axis=-1, keepdims=True)


def points_chances(totals: Array, target: Array, rounds_left: Array, plays_on: Array) -> Array:
    """Each seat's chance of winning at Black Lady: a lead counts for more as the end nears."""
    highest = totals.max(axis=-1, keepdims=True)
    behind = totals - totals.min(axis=-1, keepdims=True)
    rounds = np.clip(
        0.9 + (target - highest) * totals.shape[-1] / 32, 1.0, np.maximum(rounds_left, 1)
    )
    running = _shares(np.exp(-behind / (6.0 * np.sqrt(rounds))))
    tied = plays_on & ((behind == 0).sum(axis=-1, keepdims=True) > 1)
    return np.where(
        ((highest >= target) & ~tied) | (rounds_left <= 0), _shares(behind == 0), running
    )


def chip_chances(stacks: Array, pool: Array, playing: Array, ante: Array, left: Array) -> Array:
    """Each seat's chance in the chip game: its share of the chips, sharpened by a near end."""
    equity = _shares(stacks + pool * _shares(playing))
    total = stacks.sum(axis=-1, keepdims=True) + pool
    swing = ante * np.sqrt(np.maximum(left, 1))
    power = np.where(left >= NO_LIMIT, 1.0, np.clip(total / (5.0 * swing), 1.0, 60.0))
    leaders = playing & (stacks == stacks.max(axis=-1, keepdims=True))
    return np.where(left <= 0, _shares(leaders), _shares(equity**power))


@dataclass(frozen=True)
class Outcome:
    gain: Array  # points saved (the round's score, negated), or chips won
    chance: Array  # of winning the game
    utility: Array  # what the players maximise: a blend of the two


@dataclass(frozen=True)
class PointStakes:
    totals: Array
    target: Array
    rounds_left: Array  # this one included
    moon: Array
    halves: Array  # a total that is left exactly on the target
    plays_on: Array  # while first place is shared

    @property
    def playing(self) -> Array:
        return np.ones(self.totals.shape, dtype=bool)

    def chances(self) -> Array:
        return points_chances(self.totals, self.target, self.rounds_left, self.plays_on)

    def settle(self, hearts: Array, queen: Array, jack: Array, sun: Array) -> Outcome:
        shooter = (hearts == 13) & queen
        shot = shooter.any(axis=-1, keepdims=True)
        bonus, prize = -10.0 * jack, 26.0 * (1 + sun.any(axis=-1, keepdims=True))
        add, subtract = prize * ~shooter + bonus, -prize * shooter + bonus
        edge = ((self._after(subtract) - self._after(add)) * shooter).sum(axis=-1, keepdims=True)
        chosen = np.where(edge > 0, SHOOTER_SUBTRACTS, OTHERS_ADD)
        rule = np.where(self.moon == SHOOTER_CHOOSES, chosen, self.moon)
        scores = np.select(
            [~shot, rule == OTHERS_ADD, rule == SHOOTER_SUBTRACTS, rule == SHOOTER_ADDS],
            [hearts + 13.0 * queen + bonus, add, subtract, prize * shooter + bonus],
        )
        chance = self._after(scores)
        below_mean = scores.mean(axis=-1, keepdims=True) - scores
        utility = POINT_UTILITY * below_mean + GAME_UTILITY * (chance - self.chances())
        return Outcome(-scores, chance, utility)

    def _after(self, scores: Array) -> Array:
        totals = self.totals + scores
        totals = np.where(self.halves & (totals == self.target), totals // 2, totals)
        return points_chances(totals, self.target, self.rounds_left - 1, self.plays_on)


@dataclass(frozen=True)
class ChipStakes:
    stacks: Array  # after the ante
    pool: Array
    playing: Array
    ante: Array
    rounds_left: Array  # this one included, or NO_LIMIT

    def chances(self) -> Array:
        return chip_chances(self.stacks, self.pool, self.playing, self.ante, self.rounds_left)

    def settle(self, hearts: Array, queen: Array, jack: Array, sun: Array) -> Outcome:
        clear = self.playing & (hearts == 0) & (hearts.max(axis=-1, keepdims=True) < 13)
        won = clear * (self.pool // np.maximum(clear.sum(axis=-1, keepdims=True), 1))
        stacks, pool = self.stacks + won, self.pool - won.sum(axis=-1, keepdims=True)
        playing = np.where(clear.any(axis=-1, keepdims=True), stacks > 0, self.playing)
        playing |= ~playing.any(axis=-1, keepdims=True)
        limited = self.rounds_left < NO_LIMIT
        left = self.rounds_left - limited
        chance = chip_chances(stacks, pool, playing, self.ante, left)
        # A pool that stands is worth an equal share to each seat that can still play for it.
        gain = won + np.where(left > 0, pool * _shares(playing), 0.0)
        share = gain / np.maximum(self.pool, 1) - _shares(self.playing)
        utility = POOL_UTILITY * (share + limited * (chance - self.chances()))
        return Outcome(gain, chance, np.where(self.playing, utility, avoider_utility(hearts)))


Stakes = PointStakes | ChipStakes


def avoider_utility(points: Array) -> Array:
    """For a seat that only keeps its own points down, such as one that is out of chips."""
    return 0.12 * (points.mean(axis=-1, keepdims=True) - points)
