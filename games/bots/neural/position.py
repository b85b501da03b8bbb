"""Converts one seat's view into the arrays that the network uses, with that seat as number 0."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import BIT, code_of, mask_of
from games.bots.arrays.stakes import Stakes, stakes_of
from games.bots.arrays.tables import CHOSE, LAST_RANK, PLAYED, VOID, Tables
from games.rules import DECK, Board, Card, SeatView, Standing

from .context import Context, Style, context_of
from .network import Network, load


@lru_cache(maxsize=512)
def contexts_with(standing: Standing, seat: int, others: tuple[Style, ...]) -> Context:
    """Build one network context for each style in `others`, to vary the opponents' play.

    Across the contexts, every opponent has each of those styles once.
    """
    styles = np.tile(np.array(others)[:, None], standing.rules.seats)
    styles = np.random.default_rng(0).permuted(styles, axis=0)
    styles[:, 0] = Style.WINNER
    return context_of(Tables.start([standing], seat), stakes_of([standing], seat), styles)


@dataclass(frozen=True)
class Position:
    """A seat's view in the form that the network and the search work on."""

    view: SeatView
    tables: Tables  # the other hands are empty
    stakes: Stakes
    context: Context
    network: Network

    @classmethod
    def of(cls, view: SeatView) -> Self:
        tables = Tables.start([view.standing], view.seat)
        tables.hands[0, 0] = mask_of(view.hand)
        if view.board is not None:
            _fill_in_play(tables, view, view.board)
        stakes = stakes_of([view.standing], view.seat)
        context = contexts_with(view.standing, view.seat, (Style.WINNER,))
        return cls(view, tables, stakes, context, load("player"))

    def equivalent(self, card: Card) -> Card:
        """The highest card in hand that is equivalent to this legal one; it may be the same."""
        code = code_of(card)
        upwards = (self._candidates & int(BIT[code] | bits.ABOVE[code])) >> code
        return DECK[card.index + (upwards & -upwards).bit_length() - 1]

    @cached_property
    def _candidates(self) -> int:
        return int(self.tables.candidates()[0])


def _fill_in_play(tables: Tables, view: SeatView, board: Board) -> None:
    """Copy the cards played on `board` into `tables`.

    This is ten times as fast as playing each card.
    """
    if view.direction:
        tables.passed[0, 0] = mask_of(view.passed)
        tables.passed[0, -tables.pass_offset[0]] = mask_of(view.received)
    shown = tables.shown[0]
    for number, trick in enumerate((*board.tricks, board.trick)):
        for place, card in enumerate(trick.cards):
            seat = (trick.leader + place - view.seat) % tables.seats
            suit, led = card.index // bits.RANKS, trick.cards[0].index // bits.RANKS
            shown[seat, suit, PLAYED] += 1
            shown[seat, suit, LAST_RANK] = card.rank - 1
            if suit != led:
                shown[seat, led, VOID] = 1
            if suit != led or (number and not place):
                shown[seat, suit, CHOSE] += 1
    for trick in board.tricks:
        tables.taken[0, (trick.winner - view.seat) % tables.seats] |= mask_of(trick.cards)
    tables.step, tables.mover[0] = board.cards_played, (board.to_move - view.seat) % tables.seats
    tables.trick[0] = mask_of(board.trick.cards)
    taken = np.bitwise_or.reduce(tables.taken, axis=1)
    tables.unplayed &= ~(taken | tables.trick)
    tables.broken |= taken & tables.breakers != 0
    if board.cards_played:
        latest = board.trick if board.trick.cards else board.tricks[-1]
        tables.best[0], tables.winner[0] = (
            code_of(latest.best),
            (latest.winner - view.seat) % tables.seats,
        )
