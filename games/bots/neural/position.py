"""A seat's view as a batch of one table, turned so that the seat is number 0."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import BIT, CODES, Array
from games.bots.arrays.stakes import MOON_RULES, NO_LIMIT, ChipStakes, PointStakes, Stakes
from games.bots.arrays.tables import CHOSE, LAST_RANK, PLAYED, VOID, Tables
from games.rules import (
    DECK,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Board,
    Card,
    Cards,
    SeatView,
    Stacks,
    Standing,
    Ties,
)

from .context import Context, Style, describe
from .network import Network, load


def code_of(card: Card) -> int:
    return card.index + 3 * (card.index // 13)


def mask_of(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(sum(1 << code_of(card) for card in cards))


def cards_of(mask: np.uint64) -> Cards:
    return tuple(DECK[index] for index in np.flatnonzero(BIT[CODES] & mask))


def rounds_left(standing: Standing) -> Array:
    limit = standing.rules.max_rounds
    return np.array([[min(limit - standing.rounds_played, NO_LIMIT) if limit else NO_LIMIT]])


def stakes_of(standing: Standing, seat: int = 0) -> Stakes:
    """The stakes of the coming round, with seats counted from `seat`."""

    def turned(by_seat: Sequence[int]) -> Array:
        return np.array([[*by_seat[seat:], *by_seat[:seat]]])

    rules, left = standing.rules, rounds_left(standing)
    if isinstance(standing, Stacks):
        pool, ante = np.array([[standing.pool_after_ante]]), np.array([[max(standing.ante, 1)]])
        stacks, playing = turned(standing.chips_after_ante), turned(standing.still_in)
        return ChipStakes(stacks, pool, playing, ante, left)
    target, moon = np.array([[rules.target]]), np.array([[MOON_RULES.index(rules.moon)]])
    halves, plays_on = np.array([[rules.exact_target]]), np.array([[rules.ties is Ties.PLAY_ON]])
    return PointStakes(turned(standing.totals), target, left, moon, halves, plays_on)


def _undealt(standing: Standing) -> Tables:
    rules = standing.rules
    return Tables.start(
        np.zeros((1, rules.seats), np.uint64),
        pass_offset=rules.pass_offset(standing.rounds_played + 1),
        queen_counts=QUEEN_OF_SPADES in rules.scoring_cards,
        jack_counts=JACK_OF_DIAMONDS in rules.scoring_cards,
        first_trick_points=rules.first_trick_points,
        queen_breaks_hearts=rules.queen_breaks_hearts,
        lead_hearts_any_time=rules.lead_hearts_any_time,
        sun=rules.sun and rules.definition.has_moon,
    )


@lru_cache(maxsize=512)
def line_ups(standing: Standing, seat: int, others: tuple[Style, ...]) -> Context:
    """Tables at which each other seat plays each of these once. They hold for the whole round."""
    styles = np.tile(np.array(others)[:, None], standing.rules.seats)
    styles = np.random.default_rng(0).permuted(styles, axis=0)
    styles[:, 0] = Style.WINNER
    return describe(_undealt(standing), stakes_of(standing, seat), styles)


@dataclass(frozen=True)
class Position:
    view: SeatView
    tables: Tables  # the other hands are empty
    stakes: Stakes
    context: Context
    network: Network

    @classmethod
    def of(cls, view: SeatView) -> Self:
        rules = view.rules
        tables = _undealt(view.standing)
        tables.hands[0, 0] = mask_of(view.hand)
        if view.board is not None:
            _catch_up(tables, view, view.board)
        stakes = stakes_of(view.standing, view.seat)
        context = line_ups(view.standing, view.seat, (Style.WINNER,))
        return cls(view, tables, stakes, context, load(f"{rules.variant}_{rules.seats}"))

    def equivalent(self, card: Card) -> Card:
        """The candidate that stands for a legal card: itself, or the top of its run."""
        code = code_of(card)
        upwards = (self._candidates & int(BIT[code] | bits.ABOVE[code])) >> code
        return DECK[card.index + (upwards & -upwards).bit_length() - 1]

    @cached_property
    def _candidates(self) -> int:
        return int(self.tables.candidates()[0])


def _catch_up(tables: Tables, view: SeatView, board: Board) -> None:
    """Leave the table as playing each card in turn would, in a tenth of the time."""
    if view.direction:
        tables.passed[0, 0] = mask_of(view.passed)
        tables.passed[0, -tables.pass_offset[0]] = mask_of(view.received)
    shown = tables.shown[0]
    for number, trick in enumerate((*board.tricks, board.trick)):
        for place, card in enumerate(trick.cards):
            seat = (trick.leader + place - view.seat) % tables.seats
            suit, led = card.index // 13, trick.cards[0].index // 13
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
