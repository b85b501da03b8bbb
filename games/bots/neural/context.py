"""Network inputs that are constant for a round: the rules, each seat's style, and the scores."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

import numpy as np

from games.bots.arrays.bits import HEARTS, NONE, Array
from games.bots.arrays.stakes import ChipStakes, PointStakes, Stakes, point_scale
from games.bots.arrays.tables import Tables, Tally, clockwise
from games.rules import Moon

from .slots import in_slots
from .suit_points import point_tables

RULE_FEATURES = 16


class Style(IntEnum):
    """A seat's style of play in training and search, such as to win or only to avoid points.

    The network is trained to play the first three. The others only give it varied opponents.
    """

    WINNER = 0  # plays to win the game
    AVOIDER = 1  # keeps its own points down, and cares about nothing else
    SHOOTER = 2  # tries for every penalty card, every round
    CARELESS = 3  # an avoider that often picks a worse card
    DUCKER = 4  # follows rules of thumb


@dataclass(frozen=True)
class Context:
    """Each seat's style, and the inputs that are constant for the round."""

    styles: Array  # [table, seat]
    policy: Array  # [table, seat, feature]
    critic: Array  # [table, seat, feature]: the critic is told everybody's style
    point_starts: Array  # [table, suit]: this and `points` are from `point_tables`
    points: Array

    def select(self, rows: Array) -> Self:
        by_table = ("styles", "policy", "critic", "point_starts")
        return replace(self, **{name: getattr(self, name).take(rows, axis=0) for name in by_table})


def context_of(tables: Tables, stakes: Stakes, styles: Array) -> Context:
    """Build the network inputs that are constant for a round, for each row of `styles`.

    `tables` and `stakes` may have just one row.
    """
    styles = np.where(stakes.playing, styles, Style.AVOIDER)
    size, count = styles.shape
    around = clockwise(count)
    chance = stakes.chances()
    if_hit, if_shot = _signed_root(_chances_after_extremes(tables, stakes) - chance).transpose(
        0, 2, 3, 1
    )
    if isinstance(stakes, PointStakes):
        room = np.minimum((stakes.target - stakes.totals) / point_scale(stakes.moon_points), 40) / 4
        scoring = [stakes.moon[:, 0] == Moon.SHOOTER_ADDS, stakes.moon[:, 0] == Moon.NO_SCORE]
        scoring.append(stakes.halves[:, 0])
    else:
        room, scoring = 10 * stakes.playing, [np.zeros(len(tables), dtype=bool)] * 3
    across = count // 2
    partners = tables.side[:, 0] == tables.side[:, across]
    rules = np.stack(
        np.broadcast_arrays(
            tables.pass_offset == 1,
            (tables.pass_offset > 1) & (tables.pass_offset < count - 1),
            tables.pass_offset == count - 1,
            tables.barred_first == NONE,
            tables.opening_card == NONE,
            tables.breakers != HEARTS,
            *scoring,
            tables.sun,
            isinstance(stakes, ChipStakes),
            partners,
            partners & (tables.moon_side[:, 0] != tables.moon_side[:, across]),
            *(count == each for each in (3, 5, 6)),
        ),
        axis=1,
    )
    rules = np.broadcast_to(rules[:, None], (size, count, RULE_FEATURES))
    seats = np.arange(count)
    by_seat = [if_hit[:, seats[:, None], around], if_shot[:, seats[:, None], around]]
    by_seat += [20 * chance[:, around], room[:, around]]
    standing = np.concatenate([in_slots(each, axis=2) for each in by_seat], axis=2)
    # A seat with another aim is not told the standing, so it cannot favour anybody.
    standing = standing * (styles == Style.WINNER)[:, :, None]
    avoids = (styles == Style.AVOIDER) | (styles == Style.CARELESS)
    aims = np.stack([avoids, styles == Style.SHOOTER], axis=2)
    known = [styles == Style.CARELESS, styles == Style.DUCKER, 20 * chance, room]
    known += [if_hit[:, seats, seats], if_shot[:, seats, seats]]
    points, starts = point_tables(tables.values)
    return Context(
        styles,
        np.rint(np.concatenate([rules, aims, standing], axis=2)).astype(np.int8),
        np.rint(
            np.concatenate([aims, np.stack(np.broadcast_arrays(*known), axis=2)], axis=2)
        ).astype(np.int8),
        np.broadcast_to(starts, (size, 4)),
        points,
    )


def _signed_root(change: Array) -> Array:
    """Rescale changes in the chance of winning, so that small ones survive rounding."""
    return 16 * np.sign(change) * np.sqrt(np.abs(change))


def _chances_after_extremes(tables: Tables, stakes: Stakes) -> Array:
    """Estimate every seat's chance of winning the game after one seat has an extreme round.

    The result is indexed by [kind, that seat, table, seat]. In kind 0 that seat takes the costliest
    card, or wins the pool. In kind 1 it takes every penalty card.
    """
    chosen = tables.same_side().swapaxes(0, 1)
    values = tables.values.astype(int).clip(min=0)
    total, most = values.sum(axis=1, keepdims=True), values.max(axis=1, keepdims=True)
    spread = (total - most) // tables.seats + chosen * (most + 1)
    penalty = np.stack([spread if isinstance(stakes, PointStakes) else ~chosen, total * chosen])
    moon = np.stack([np.zeros_like(chosen), chosen])
    return stakes.settle(Tally(penalty, 0 * penalty, moon, np.zeros_like(moon))).chance
