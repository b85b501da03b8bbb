"""Trying several choices in the same sampled worlds, with the network playing on for every seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

import numpy as np

from games.bots.arrays.bits import BIT, Array
from games.bots.arrays.stakes import Outcome
from games.bots.arrays.tables import Tables
from games.bots.neural.batch_policy import decide
from games.bots.neural.context import Context, Style
from games.bots.neural.features import Sight
from games.bots.neural.places import USED_PLACES
from games.bots.neural.position import Position, code_of, line_ups
from games.rules import Cards

from .deals import sample_worlds

OPPONENTS = {Style.WINNER: 0.9, Style.AVOIDER: 0.05, Style.DUCKER: 0.05}
"""Nobody knows how the others play, so their styles differ from world to world. With more who
ignore moons, the search tries for moons that a good player stops."""
LINE_UPS = 60


class Ending(NamedTuple):
    """Rounds played to their end. The arrays are [choice, world, seat]."""

    outcome: Outcome
    hearts: Array
    queen: Array
    jack: Array
    first_card: Array  # who took the choice's first card


@dataclass(frozen=True)
class Trials:
    position: Position
    worlds: Tables
    context: Context

    @classmethod
    def prepare(
        cls, position: Position, size: int, rng: Random, others: Mapping[Style, float] = OPPONENTS
    ) -> Self:
        generator = np.random.default_rng(rng.getrandbits(64))
        worlds = sample_worlds(position, size, generator)
        styles = tuple(style for style in others for _ in range(round(others[style] * LINE_UPS)))
        company = line_ups(position.view.standing, position.view.seat, styles)
        rows = np.resize(generator.permutation(len(styles)), size)
        return cls(position, worlds, company.select(rows))

    def outcomes(self, choices: Sequence[Cards], worlds: range) -> Outcome:
        """Play each round to its end. The arrays are [choice, world, seat]."""
        return self.endings(choices, worlds).outcome

    def endings(self, choices: Sequence[Cards], worlds: range) -> Ending:
        tables, _ = self._play(choices, worlds, until=self.worlds.end)
        hearts, queen, jack, sun = tables.haul()
        ended = self.position.stakes.settle(hearts, queen, jack, sun)
        shape = (len(choices), len(worlds), tables.seats)
        outcome = Outcome(*(x.reshape(shape) for x in (ended.gain, ended.chance, ended.utility)))
        firsts = BIT[[code_of(cards[0]) for cards in choices]][:, None, None]
        took = (tables.taken.reshape(shape) & firsts) != 0
        return Ending(
            outcome, hearts.reshape(shape), queen.reshape(shape), jack.reshape(shape), took
        )

    def utilities(self, choices: Sequence[Cards], worlds: range, until: int) -> Array:
        """Play to the step `until` and ask the critic about the rest. Gives [choice, world]."""
        if until >= self.worlds.last_choice:
            return self.outcomes(choices, worlds).utility[:, :, 0]
        tables, context = self._play(choices, worlds, until)
        rows = np.arange(len(tables))
        values = self.position.network.run("critic", Sight(tables, context, rows).everything())
        settled = self.position.stakes.settle(*tables.haul()).utility[:, 0]
        own_place = np.take(USED_PLACES[tables.seats], -tables.mover)
        utility = np.where(tables.undecided(), values[rows, own_place], settled)
        return utility.reshape(len(choices), len(worlds))

    def _play(self, choices: Sequence[Cards], worlds: range, until: int) -> tuple[Tables, Context]:
        rows = np.tile(worlds, len(choices))
        tables, context = self.worlds.select(rows), self.context.select(rows)
        for cards in zip(*choices, strict=True):
            tables.advance(np.repeat([code_of(card) for card in cards], len(worlds)))
        while tables.step < until:
            tables.advance(decide(tables, context, self.position.network.logits)[0])
        return tables, context
