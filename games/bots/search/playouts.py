"""Play-outs: simulations in which a choice is made in a sampled deal and the network plays on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

import numpy as np

from games.bots.arrays.bits import BIT, Array, code_of
from games.bots.arrays.stakes import Payoff
from games.bots.arrays.tables import Tables, Tally
from games.bots.neural.batch_policy import choose_cards
from games.bots.neural.context import Context, Style
from games.bots.neural.features import Features
from games.bots.neural.position import Position, contexts_with
from games.bots.neural.slots import SLOTS_OF
from games.rules import Cards

from .deals import sample_deals

OPPONENTS = {Style.WINNER: 0.9, Style.AVOIDER: 0.05, Style.DUCKER: 0.05}
"""The share of deals in which an opponent plays each style. With more who ignore moons, the search
tries for moons that a good player stops."""
STYLE_SAMPLES = 60


class PlayedOut(NamedTuple):
    """The results of rounds simulated to their end, as arrays indexed by [choice, deal, seat]."""

    payoff: Payoff
    tally: Tally
    taken: Array  # the cards that the seat's side took
    wins_trick: Array  # whether the seat itself took the choice's first card


@dataclass(frozen=True)
class Playouts:
    """Compares a seat's choices by simulating each of them in the same sampled deals."""

    position: Position
    deals: Tables
    context: Context

    @classmethod
    def prepare(
        cls, position: Position, size: int, rng: Random, others: Mapping[Style, float] = OPPONENTS
    ) -> Self:
        generator = np.random.default_rng(rng.getrandbits(64))
        deals = sample_deals(position, size, generator)
        styles = tuple(
            style for style in others for _ in range(round(others[style] * STYLE_SAMPLES))
        )
        contexts = contexts_with(position.view.standing, position.view.seat, styles)
        rows = np.resize(generator.permutation(len(styles)), size)
        return cls(position, deals, contexts.select(rows))

    def to_end(self, choices: Sequence[Cards], deals: range) -> PlayedOut:
        """Play each choice in each of these deals, to the end of the round."""
        tables, _ = self._play(choices, deals, until=self.deals.end)
        shape = (len(choices), len(deals), tables.seats)
        tally = Tally(*(part.reshape(shape) for part in tables.tally()))
        firsts = BIT[[code_of(cards[0]) for cards in choices]][:, None, None]
        return PlayedOut(
            self.position.stakes.settle(tally),
            tally,
            tables.taken_by_side().reshape(shape),
            tables.taken.reshape(shape) & firsts != 0,
        )

    def utilities(self, choices: Sequence[Cards], deals: range, until: int) -> Array:
        """Simulate each choice up to step `until`, and return its value to the seat in each deal.

        The critic network estimates that value.
        """
        if until >= self.deals.last_choice:
            return self.to_end(choices, deals).payoff.utility[:, :, 0]
        tables, context = self._play(choices, deals, until)
        rows = np.arange(len(tables))
        values = self.position.network.values(Features(tables, context, rows).critic_input())
        settled = self.position.stakes.settle(tables.tally()).utility[:, 0]
        own_slot = np.take(SLOTS_OF[tables.seats], -tables.mover)
        utility = np.where(tables.undecided(), values[rows, own_slot], settled)
        return utility.reshape(len(choices), len(deals))

    def _play(self, choices: Sequence[Cards], deals: range, until: int) -> tuple[Tables, Context]:
        rows = np.tile(deals, len(choices))
        tables, context = self.deals.select(rows), self.context.select(rows)
        for cards in zip(*choices, strict=True):
            tables.advance(np.repeat([code_of(card) for card in cards], len(deals)))
        while tables.step < until:
            tables.advance(choose_cards(tables, context, self.position.network)[0])
        return tables, context
