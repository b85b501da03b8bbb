"""The inputs that hold for a whole round: the rules, each seat's aim, and what is at stake."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from games.bots.arrays.bits import NONE, Array
from games.bots.arrays.stakes import NO_SCORE, SHOOTER_ADDS, PointStakes, Stakes
from games.bots.arrays.tables import Tables

from .places import AROUND, placed

RULE_FEATURES = 10


class Style(IntEnum):
    """How a seat plays. The network learns the first three; the rest only vary its opponents."""

    WINNER = 0
    AVOIDER = 1  # keeps its own points down, and cares about nothing else
    SHOOTER = 2  # tries for every penalty card, every round
    CARELESS = 3  # an avoider that often picks a worse card
    DUCKER = 4  # follows rules of thumb
    RIVAL = 5  # another network, in training


@dataclass(frozen=True)
class Context:
    styles: Array  # [table, seat]
    own: Array  # [table, seat, feature]: for the seat's policy
    open: Array  # [table, seat, feature]: for the critic, which knows everybody's style

    def select(self, rows: Array) -> Context:
        return Context(*(part.take(rows, axis=0) for part in (self.styles, self.own, self.open)))


def describe(tables: Tables, stakes: Stakes, styles: Array) -> Context:
    """The context for each row of `styles`. The tables and the stakes may have just one row."""
    styles = np.where(stakes.playing, styles, Style.AVOIDER)
    size, count = styles.shape
    around = AROUND[count]
    chance = stakes.chances()
    if_hit, if_shot = _level(_telling_rounds(stakes) - chance).transpose(0, 2, 3, 1)
    if isinstance(stakes, PointStakes):
        room = np.minimum(stakes.target - stakes.totals, 40) / 4
        scoring = [stakes.moon[:, 0] == SHOOTER_ADDS, stakes.moon[:, 0] == NO_SCORE]
        scoring.append(stakes.halves[:, 0])
    else:
        room, scoring = 10 * stakes.playing, [np.zeros(len(tables), dtype=bool)] * 3
    rules = np.stack(
        [
            tables.pass_offset == 1,
            (tables.pass_offset > 1) & (tables.pass_offset < count - 1),
            tables.pass_offset == count - 1,
            tables.barred_first == NONE,
            (tables.breakers & tables.queen) != NONE,
            tables.jack != NONE,
            *scoring,
            tables.sun,
        ],
        axis=1,
    )
    rules = np.broadcast_to(rules[:, None], (size, count, RULE_FEATURES))
    seats = np.arange(count)
    by_seat = [if_hit[:, seats[:, None], around], if_shot[:, seats[:, None], around]]
    by_seat += [20 * chance[:, around], room[:, around]]
    standing = np.concatenate([placed(each, axis=2) for each in by_seat], axis=2)
    # A seat with another aim is not told the standing, so it cannot favour anybody.
    standing = standing * ((styles == Style.WINNER) | (styles == Style.RIVAL))[:, :, None]
    avoids = (styles == Style.AVOIDER) | (styles == Style.CARELESS)
    aims = np.stack([avoids, styles == Style.SHOOTER], axis=2)
    known = [styles == Style.CARELESS, styles == Style.DUCKER, 20 * chance, room]
    known += [if_hit[:, seats, seats], if_shot[:, seats, seats]]
    return Context(
        styles,
        np.rint(np.concatenate([rules, aims, standing], axis=2)).astype(np.int8),
        np.rint(
            np.concatenate([aims, np.stack(np.broadcast_arrays(*known), axis=2)], axis=2)
        ).astype(np.int8),
    )


def _level(change: Array) -> Array:
    """A change of chance on a scale that keeps small ones apart."""
    return 16 * np.sign(change) * np.sqrt(np.abs(change))


def _telling_rounds(stakes: Stakes) -> Array:
    """The chances, [kind of round, other, table, seat], once the other seat has had such a round.

    In the first kind it takes the queen, or wins the pool. In the second it takes everything.
    """
    seats = stakes.playing.shape[1]
    chosen = np.eye(seats, dtype=bool)[:, None]
    hearts = 13 // seats + chosen if isinstance(stakes, PointStakes) else 4 * ~chosen
    none = np.zeros_like(chosen)
    return stakes.settle(np.stack([hearts, 13 * chosen]), chosen, none, none).chance
