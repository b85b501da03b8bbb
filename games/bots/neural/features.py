"""Builds the inputs of the policy network (which picks cards) and the critic (which rates deals).

They are small integers, with seats counted from the one to move. `layout` says which cards are
meant by the queen and the jack.
"""

from functools import cached_property

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import ABOVE, BELOW, BIT, NONE, RANKS, SUIT, Array, count
from games.bots.arrays.tables import VOID, Tables, clockwise
from games.rules import PASS_SIZE

from . import suit_shapes
from .context import RULE_FEATURES, Context
from .layout import PLACES, in_places, places_of, queen_code

_ONE_OF_FOUR = np.eye(4, dtype=np.int8)
_GONE, _HELD, _OUT = range(3)


def _relations() -> Array:
    """Build a look-up table of whether a card is the queen or jack, or is above or below it.

    It is indexed by the queen's or jack's code and state, and by the card's own code.
    """
    key, state, code = np.indices((65, 3, 64)).reshape(3, -1)
    columns = [(code == key) & (state == _HELD)]
    for side in (code > key, code < key):
        columns += [(code >> 4 == key >> 4) & side & (state == at) for at in (_HELD, _OUT)]
    return np.stack(columns, axis=1).astype(np.int8)


_RELATIONS = _relations()
_SUIT_AND_RANK = np.array(
    [[*_ONE_OF_FOUR[c >> 4], c & 15, c & 15 == 12] for c in range(64)], np.int8
)
_FRACTION = (12 * np.arange(14)[:, None] // np.maximum(np.arange(14), 1)).clip(0, 12)
_WIN_CHANCE = np.rint(12 * (np.arange(13)[:, None] / 12) ** (1.5 * np.arange(PLACES))).astype(
    np.int8
)
"""Roughly how often, in twelfths, a card above so many twelfths of its suit beats so many seats."""


def _columns(*columns: Array) -> Array:
    block = np.empty((len(columns), len(columns[0])), dtype=np.int8)
    for row, column in zip(block, columns, strict=True):
        row[:] = column
    return block.T


def _join(size: int, *blocks: Array) -> Array:
    return np.concatenate([block.reshape(size, -1) for block in blocks], axis=1, dtype=np.int8)


class Features:
    """Builds network inputs for some rows of `tables`. Only `critic_input` reads other hands."""

    def __init__(self, tables: Tables, context: Context, rows: Array) -> None:
        self.tables, self.context, self.rows = tables, context, rows
        self.mover = tables.mover.take(rows)
        seats = tables.seats
        self.behind = seats - 1 - tables.on_trick  # how many have yet to play to this trick
        self.seat_indices = seats * rows[:, None] + clockwise(seats).take(self.mover, axis=0)
        self.mover_index = seats * rows + self.mover
        self.hand = tables.hands.take(self.mover_index)
        self.unplayed = tables.unplayed.take(rows)
        self.out = self.unplayed & ~self.hand
        self.queen, self.jack = tables.costliest.take(rows), tables.best_bonus.take(rows)
        self.queen_code = queen_code(self.queen)
        self.above_queen, self.below_queen = (
            ABOVE.take(self.queen_code),
            BELOW.take(self.queen_code),
        )
        self.hearts = tables.penalties.take(rows) & ~self.queen
        self.best, self.trick = tables.best.take(rows), tables.trick.take(rows)
        self.gave = tables.passed.take(self.mover_index) & self.unplayed
        self.shown = in_places(tables.shown.reshape(-1, 4, 4).take(self.seat_indices, axis=0))[
            :, 1:
        ]
        # The cards that this seat passed can still join the trick.
        self.gave_behind = self.gave * (tables.pass_offset.take(rows) <= self.behind)
        self.queen_passed_by = self.queen & self.gave & ~self.gave_behind != 0
        self.own = context.policy.reshape(seats * len(tables), -1).take(self.mover_index, axis=0)

    def position(self) -> Array:
        """Return the part of the policy network's input that is the same for every legal card."""
        tables, size = self.tables, len(self.rows)
        giver = (self.mover - tables.pass_offset.take(self.rows)) % tables.seats
        got = tables.passed.take(tables.seats * self.rows + giver)
        gave, got = bits.lanes(self.gave), bits.lanes(got & NONE if tables.passing else got)
        holding = suit_shapes.shape(bits.lanes(self.hand), bits.lanes(self.unplayed))
        return _join(
            size,
            suit_shapes.FULL.take(holding, axis=0),
            self.shown,
            self._public,
            self.own,
            *(block for cards in (gave, got) for block in (count(cards), bits.TOP_RANK[cards])),
            _columns(
                *(
                    count(cards & special)
                    for cards in (self.hand, self.out, self.gave)
                    for special in (self.queen, self.jack, self.above_queen)
                ),
                count(self.hand & self.below_queen),
                count(self.out & ABOVE.take(self.best)) * (tables.on_trick > 0),
                self.hand & SUIT.take(self.best >> 4 if tables.on_trick else 0) == 0,
                self.queen_passed_by,
                self.gave_behind & self.queen != 0,
            ),
        )

    def cards(self, owner: Array, codes: Array) -> Array:
        """Return the policy network's input for each candidate card.

        `owner` is the index of each card's position.
        """
        tables, on_trick = self.tables, self.tables.on_trick
        suit, card = codes >> 4, BIT.take(codes)
        below, above = BELOW.take(codes), ABOVE.take(codes)
        hand, out = self.hand.take(owner), self.out.take(owner)
        lane = (16 * suit).astype(np.uint64)
        kept, others = (((cards >> lane) & SUIT[0]).astype(np.intp) for cards in (hand ^ card, out))
        under, over = count(out & below), count(out & above)
        fraction = _FRACTION.take(14 * under.astype(np.intp) + under + over)
        by_suit = np.ascontiguousarray(self.shown.transpose(0, 2, 1, 3)).reshape(-1, PLACES - 1, 4)
        shown = by_suit.take(4 * owner + suit, axis=0)
        behind = (used - 1 for used in places_of(tables.seats)[1 : 1 + self.behind])
        voids = sum((shown[:, seat, VOID] for seat in behind), np.zeros_like(under))
        if on_trick:
            best = self.best.take(owner)
            follows = suit == best >> 4
            beats, ducks = follows & (codes > best), follows & (codes < best)
            top_duck = ducks & (hand & above & BELOW.take(best) == 0)
        else:
            follows = beats = np.full(len(codes), not tables.passing)
            ducks = top_duck = np.zeros(len(codes), dtype=bool)
        wins = beats * _WIN_CHANCE.take(
            PLACES * fraction + np.minimum(self.behind - voids, PLACES - 1)
        )
        wins = np.where(beats & (over == 0), 12, wins)
        queen, jack = (
            (self.hand & special != 0) * _HELD + (self.out & special != 0) * _OUT
            for special in (self.queen, self.jack)
        )
        queen_may_fall = ((queen == _OUT) & ~self.queen_passed_by).take(owner) & (self.behind > 0)
        keys = (3 * self.queen_code + queen, 3 * bits.lowest(self.jack) + jack)
        trick_cost = np.where(self.trick & self.queen, 6, count(self.trick & self.hearts))
        return _join(
            len(codes),
            _SUIT_AND_RANK.take(codes, axis=0),
            *(_RELATIONS.take((64 * key).take(owner) + codes, axis=0) for key in keys),
            suit_shapes.FULL.take(suit_shapes.shape(kept, kept | others), axis=0),
            shown,
            _columns(
                under,
                over,
                under == 0,
                over == 0,
                fraction,
                count(hand & below),
                count(hand & above),
                count(self.gave.take(owner) & below),
                count(self.gave.take(owner) & above),
                beats,
                ducks,
                top_duck,
                ~follows & (on_trick > 0),
                wins,
                wins == 12,
                beats * trick_cost.take(owner),
                beats * voids,
                wins
                * (queen_may_fall & ((voids > 0) | (card & self.above_queen.take(owner) != 0))),
                wins * queen_may_fall // (1 + under + over),
                beats & (self.trick & self.jack != 0).take(owner),
                beats * count(self.gave_behind.take(owner) & above),
                beats & (self.gave_behind.take(owner) & below != 0),
            ),
        )

    def critic_input(self) -> Array:
        """Return the critic network's input: every hand, and every seat's style."""
        tables, size = self.tables, len(self.rows)
        hands = (tables.hands | tables.incoming() if tables.passing else tables.hands).take(
            self.seat_indices
        )
        holdings = suit_shapes.shape(bits.lanes(hands), bits.lanes(self.unplayed)[:, None])
        best = self.best[:, None]
        following = hands if tables.on_trick else hands & NONE
        by_seat = (
            self.context.critic.reshape(tables.seats * len(tables), -1).take(
                self.seat_indices, axis=0
            ),
            suit_shapes.BRIEF.take(holdings, axis=0).reshape(size, tables.seats, -1),
            np.stack(
                [
                    count(hands & self.queen[:, None]),
                    count(hands & self.jack[:, None]),
                    count(hands & self.above_queen[:, None])
                    * (self.unplayed & self.queen != 0)[:, None],
                    count(hands & self.below_queen[:, None]) * (hands & self.queen[:, None] != 0),
                    following & BELOW[best] != 0,
                    following & ABOVE[best] != 0,
                ],
                axis=2,
            ),
        )
        each_seat = in_places(np.concatenate(by_seat, axis=2))
        return _join(size, each_seat, self._public, self.own[:, :RULE_FEATURES])

    @cached_property
    def _public(self) -> Array:
        """The inputs that every seat can see: the trick, and the cards taken."""
        tables, size, on_trick = self.tables, len(self.rows), self.tables.on_trick
        seats = tables.seats
        taken = tables.taken.take(self.seat_indices)
        hearts, queen = count(taken & self.hearts[:, None]), count(taken & self.queen[:, None])
        scored = (hearts + queen) > 0
        scorers = scored.sum(axis=1)
        winner = (tables.winner.take(self.rows) - self.mover) % seats
        winner_scored = scored.take(np.arange(0, seats * size, seats) + winner)
        timing = np.zeros(10, dtype=np.int8)
        if tables.passing:
            timing[tables.step % PASS_SIZE] = 1
        else:
            timing[3 + (max(4 - self.behind, 1) if on_trick else 0)] = 1
            timing[8], timing[9] = RANKS - tables.tricks_left, tables.step < seats
        trick = _join(
            size,
            _ONE_OF_FOUR.take(self.best >> 4, axis=0),
            in_places(np.eye(seats, dtype=np.int8)).take(winner, axis=0)[:, 1:],
            _columns(
                count(self.trick & self.hearts),
                self.trick & self.queen != 0,
                self.trick & self.jack != 0,
                count(self.unplayed & BELOW.take(self.best)),
                winner_scored,
                winner_scored & (scorers == 1),
            ),
        )
        alone = scored & (scorers == 1)[:, None]
        takings = [hearts, queen, count(taken & self.jack[:, None]), scored, alone]
        return _join(
            size,
            np.broadcast_to(timing, (size, len(timing))),
            trick * np.int8(on_trick > 0),
            in_places(np.stack(takings, axis=2)),
            _columns(scorers == 0, scorers == 1, scorers == 2, tables.broken.take(self.rows)),
            tables.sun.take(self.rows) & ((taken != 0).sum(axis=1) == 1),
        )
