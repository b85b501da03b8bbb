"""What the networks see: small whole numbers, with seats counted clockwise from the mover."""

from functools import cached_property

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import ABOVE, BELOW, BIT, HEARTS, JACK, NONE, QUEEN, SUIT, Array, count
from games.bots.arrays.tables import VOID, Tables

from . import suit_shapes
from .context import RULE_FEATURES, Context
from .places import AROUND, PLACES, USED_PLACES, placed

_ONE_OF_FOUR = np.eye(4, dtype=np.int8)
_GONE, _HELD, _OUT = range(3)


def _describe_cards() -> Array:
    """A card's own features, for each state of the queen and of the jack."""
    queen, jack, code = np.indices((3, 3, 64)).reshape(3, -1)
    suit = code >> 4
    columns = [*(suit == each for each in range(4)), code & 15, code & 15 == 12]
    for special, state in ((QUEEN, queen), (JACK, jack)):
        columns.append((code == special) & (state == _HELD))
        for side in (code > special, code < special):
            columns += [(suit == special >> 4) & side & (state == at) for at in (_HELD, _OUT)]
    return np.stack(columns, axis=1).astype(np.int8)


_CARDS = _describe_cards()
_FRACTION = (12 * np.arange(14)[:, None] // np.maximum(np.arange(14), 1)).clip(0, 12)
_HOLDS_UP = np.rint(12 * (np.arange(13)[:, None] / 12) ** (1.5 * np.arange(PLACES))).astype(np.int8)
"""Roughly how often, in twelfths, a card above so many twelfths of its suit beats so many seats."""


def _columns(*columns: Array) -> Array:
    block = np.empty((len(columns), len(columns[0])), dtype=np.int8)
    for row, column in zip(block, columns, strict=True):
        row[:] = column
    return block.T


def _join(size: int, *blocks: Array) -> Array:
    return np.concatenate([block.reshape(size, -1) for block in blocks], axis=1, dtype=np.int8)


class Sight:
    """The positions at some of the tables. Only `everything` looks at another seat's cards."""

    def __init__(self, tables: Tables, context: Context, rows: Array) -> None:
        self.tables, self.context, self.rows = tables, context, rows
        self.mover = tables.mover.take(rows)
        seats = tables.seats
        self.behind = seats - 1 - tables.place  # how many have yet to play to this trick
        self.slots = seats * rows[:, None] + AROUND[seats].take(self.mover, axis=0)
        self.slot = seats * rows + self.mover
        self.hand = tables.hands.take(self.slot)
        self.unplayed = tables.unplayed.take(rows)
        self.out = self.unplayed & ~self.hand
        self.queen, self.jack = tables.queen.take(rows), tables.jack.take(rows)
        self.best, self.trick = tables.best.take(rows), tables.trick.take(rows)
        self.trick_points = count(self.trick & SUIT[HEARTS]) + 13 * (self.trick & self.queen != 0)
        self.gave = tables.passed.take(self.slot) & self.unplayed
        self.shown = placed(tables.shown.reshape(-1, 4, 4).take(self.slots, axis=0))[:, 1:]
        # The cards that this seat passed can still join the trick.
        self.gave_behind = self.gave * (tables.pass_offset.take(rows) <= self.behind)
        self.queen_passed_by = self.queen & self.gave & ~self.gave_behind != 0
        self.own = context.own.reshape(seats * len(tables), -1).take(self.slot, axis=0)

    def position(self) -> Array:
        tables, size = self.tables, len(self.rows)
        giver = (self.mover - tables.pass_offset.take(self.rows)) % tables.seats
        got = tables.passed.take(tables.seats * self.rows + giver)
        gave, got = bits.lanes(self.gave), bits.lanes(got & NONE if tables.passing else got)
        holding = suit_shapes.shape(bits.lanes(self.hand), bits.lanes(self.unplayed))
        top_spades = ABOVE[QUEEN]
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
                    for special in (self.queen, self.jack, top_spades)
                ),
                count(self.hand & BELOW[QUEEN]),
                count(self.out & ABOVE.take(self.best)) * (tables.place > 0),
                self.hand & SUIT.take(self.best >> 4 if tables.place else 0) == 0,
                self.queen_passed_by,
                self.gave_behind & self.queen != 0,
            ),
        )

    def cards(self, owner: Array, codes: Array) -> Array:
        """The features of cards; `owner` says which of these positions each belongs to."""
        tables, place = self.tables, self.tables.place
        suit, card = codes >> 4, BIT.take(codes)
        below, above = BELOW.take(codes), ABOVE.take(codes)
        hand, out = self.hand.take(owner), self.out.take(owner)
        lane = (16 * suit).astype(np.uint64)
        kept, others = (((cards >> lane) & SUIT[0]).astype(np.intp) for cards in (hand ^ card, out))
        under, over = count(out & below), count(out & above)
        fraction = _FRACTION.take(14 * under.astype(np.intp) + under + over)
        by_suit = np.ascontiguousarray(self.shown.transpose(0, 2, 1, 3)).reshape(-1, PLACES - 1, 4)
        shown = by_suit.take(4 * owner + suit, axis=0)
        behind = (used - 1 for used in USED_PLACES[tables.seats][1 : 1 + self.behind])
        voids = sum((shown[:, seat, VOID] for seat in behind), np.zeros_like(under))
        if place:
            best = self.best.take(owner)
            follows = suit == best >> 4
            beats, ducks = follows & (codes > best), follows & (codes < best)
            top_duck = ducks & (hand & above & BELOW.take(best) == 0)
        else:
            follows = beats = np.full(len(codes), not tables.passing)
            ducks = top_duck = np.zeros(len(codes), dtype=bool)
        wins = beats * _HOLDS_UP.take(PLACES * fraction + (self.behind - voids))
        wins = np.where(beats & (over == 0), 12, wins)
        queen, jack = (
            (self.hand & special != 0) * _HELD + (self.out & special != 0) * _OUT
            for special in (self.queen, self.jack)
        )
        queen_may_fall = ((queen == _OUT) & ~self.queen_passed_by).take(owner) & (self.behind > 0)
        return _join(
            len(codes),
            _CARDS.take((64 * (3 * queen + jack)).take(owner) + codes, axis=0),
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
                ~follows & (place > 0),
                wins,
                wins == 12,
                beats * self.trick_points.take(owner).clip(0, 6),
                beats * voids,
                wins * (queen_may_fall & ((voids > 0) | (codes > QUEEN))),
                wins * queen_may_fall // (1 + under + over),
                beats & (self.trick & self.jack != 0).take(owner),
                beats * count(self.gave_behind.take(owner) & above),
                beats & (self.gave_behind.take(owner) & below != 0),
            ),
        )

    def everything(self) -> Array:
        """The critic's input: every hand, and everybody's style."""
        tables, size = self.tables, len(self.rows)
        hands = (tables.hands | tables.incoming() if tables.passing else tables.hands).take(
            self.slots
        )
        holdings = suit_shapes.shape(bits.lanes(hands), bits.lanes(self.unplayed)[:, None])
        best = self.best[:, None]
        following = hands if tables.place else hands & NONE
        by_seat = (
            self.context.open.reshape(tables.seats * len(tables), -1).take(self.slots, axis=0),
            suit_shapes.BRIEF.take(holdings, axis=0).reshape(size, tables.seats, -1),
            np.stack(
                [
                    count(hands & self.queen[:, None]),
                    count(hands & self.jack[:, None]),
                    count(hands & ABOVE[QUEEN]) * (self.unplayed & self.queen != 0)[:, None],
                    count(hands & BELOW[QUEEN]) * (hands & self.queen[:, None] != 0),
                    following & BELOW[best] != 0,
                    following & ABOVE[best] != 0,
                ],
                axis=2,
            ),
        )
        each_seat = placed(np.concatenate(by_seat, axis=2))
        return _join(size, each_seat, self._public, self.own[:, :RULE_FEATURES])

    @cached_property
    def _public(self) -> Array:
        """The trick, and who has taken what."""
        tables, size, place = self.tables, len(self.rows), self.tables.place
        seats = tables.seats
        taken = tables.taken.take(self.slots)
        hearts, queen = count(taken & SUIT[HEARTS]), count(taken & self.queen[:, None])
        scored = (hearts + queen) > 0
        scorers = scored.sum(axis=1)
        winner = (tables.winner.take(self.rows) - self.mover) % seats
        winner_scored = scored.take(np.arange(0, seats * size, seats) + winner)
        clock = np.zeros(10, dtype=np.int8)
        if tables.passing:
            clock[tables.step % 3] = 1
        else:
            clock[3 + (4 - self.behind if place else 0)] = 1
            clock[8], clock[9] = tables.lateness, tables.step < seats
        trick = _join(
            size,
            _ONE_OF_FOUR.take(self.best >> 4, axis=0),
            placed(np.eye(seats, dtype=np.int8)).take(winner, axis=0)[:, 1:],
            _columns(
                count(self.trick & SUIT[HEARTS]),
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
            np.broadcast_to(clock, (size, len(clock))),
            trick * np.int8(place > 0),
            placed(np.stack(takings, axis=2)),
            _columns(scorers == 0, scorers == 1, scorers == 2, tables.broken.take(self.rows)),
            tables.sun.take(self.rows) & ((taken != 0).sum(axis=1) == 1),
        )
