"""Batched self-play: the network plays many deals at once, and only some become `Round`s."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import BIT, Array, cards_of, mask_of
from games.bots.arrays.tables import Tables
from games.bots.neural.batch_policy import choose_cards
from games.bots.neural.context import Style
from games.bots.neural.network import load
from games.bots.neural.position import contexts_with
from games.rules import Cards, Phase, Round, Standing


@dataclass(frozen=True)
class SelfPlay:
    """Deals that the network has played to their end in every seat, from the same standing."""

    standing: Standing
    deals: Sequence[Sequence[Cards]]
    passed: Array  # [deal, seat], as masks
    plays: Array  # [deal, step], as codes
    moon_progress: Array  # the share of the penalty cards that one side took before any other did

    @classmethod
    def of(cls, standing: Standing, deals: Sequence[Sequence[Cards]]) -> Self:
        rows = np.zeros(len(deals), np.intp)
        tables = Tables.start([standing]).select(rows)
        tables.hands = np.array([[mask_of(hand) for hand in hands] for hands in deals])
        context = contexts_with(standing, 0, (Style.WINNER,)).select(rows)
        moves, progress = [], np.zeros(len(deals))
        while tables.step < tables.end:
            moves.append(choose_cards(tables, context, load("player"))[0])
            tables.advance(moves[-1])
            if not tables.on_trick:
                progress = np.maximum(progress, _moon_progress(tables))
        return cls(standing, deals, tables.passed, np.array(moves[-tables.end :]).T, progress)

    def history(self, deal: int) -> Iterator[Round]:
        """Yield one deal's round before each pass and card, and then finished."""
        round_ = Round.start(self.standing.rules, self.standing.rounds_played + 1, self.deals[deal])
        for seat, cards in enumerate(self.passed[deal] if round_.direction else ()):
            yield round_
            round_ = round_.pass_cards(seat, cards_of(cards))
        for code in self.plays[deal]:
            if round_.phase is not Phase.PLAY:  # every scoring card is taken
                break
            yield round_
            round_ = round_.play(round_.to_act[0], *cards_of(BIT[code]))
        yield round_


def _moon_progress(tables: Tables) -> Array:
    """Return the share of the penalty cards that are taken, or 0 if two sides have some."""
    counts = bits.count(tables.taken_by_side() & tables.penalties[:, None]).max(axis=1)
    taken = bits.count(np.bitwise_or.reduce(tables.taken, axis=1) & tables.penalties)
    return np.where(counts == taken, taken, 0) / bits.count(tables.penalties)
