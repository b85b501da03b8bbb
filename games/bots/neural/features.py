"""Builds the inputs of the policy network (which picks cards) and the critic (which rates deals).

They are small integers, with seats counted from the one to move. A card is described by its value
and a suit by the values in it: *costly* cards such as the Q♠, *ordinary* penalty cards such as
hearts, and *bonus* cards. Sets of cards are held as one 16-bit mask for each suit.
"""

from functools import cached_property

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import Array, count, lanes
from games.bots.arrays.tables import VOID, Tables, clockwise
from games.rules import PASS_SIZE

from . import suit_shapes
from .context import RULE_FEATURES, Context
from .network import CriticInput, PolicyInput
from .slots import SLOTS, in_slots

_SUITS = np.arange(4)
_IS_HEARTS = lanes(np.array([bits.HEARTS])) != 0
_RANK_BIT = (1 << np.arange(16)).astype(np.uint16)
_FRACTION = (12 * np.arange(14)[:, None] // np.maximum(np.arange(14), 1)).clip(0, 12)
_WIN_CHANCE = np.rint(12 * (np.arange(13)[:, None] / 12) ** (1.5 * np.arange(SLOTS)))
"""Roughly how often, in twelfths, a card above so many twelfths of its suit beats so many seats."""


def _stack(*arrays: Array) -> Array:
    return np.array(arrays)


def _columns(*columns: Array | int) -> Array:
    """Stack features on a new last axis. The first one gives the shape."""
    block = np.empty((len(columns), *np.shape(columns[0])), dtype=np.int8)
    for row, column in zip(block, columns, strict=True):
        row[...] = column
    return _features_last(block, block.ndim - 1)


def _features_last(block: Array, dimensions: int) -> Array:
    """Flatten all but the last `dimensions` axes into one axis of features, and put that last."""
    flat = block.reshape(-1, *block.shape[-dimensions:])
    return flat.transpose(*range(1, flat.ndim), 0)


def _join(*blocks: Array) -> Array:
    joined = np.empty((*blocks[0].shape[:-1], sum(each.shape[-1] for each in blocks)), np.int8)
    return np.concatenate(blocks, axis=-1, out=joined)


def _sides(cards: Array) -> Array:
    """Return the ranks below and the ranks above each mask's lowest card; none if it is empty."""
    lowest: Array = cards & -cards
    return _stack(lowest - (lowest != 0), -lowest ^ lowest)


class Features:
    """Builds network inputs for some rows of `tables`. Only `critic_input` reads other hands."""

    def __init__(self, tables: Tables, context: Context, rows: Array) -> None:
        self.tables, self.context, self.rows = tables, context, rows
        seats = tables.seats
        self.mover = tables.mover.take(rows)
        self.behind = seats - 1 - tables.on_trick  # how many have yet to play to this trick
        self.seat_indices = seats * rows[:, None] + clockwise(seats).take(self.mover, axis=0)
        self.mover_index = seats * rows + self.mover
        self.own = context.policy.reshape(seats * len(tables), -1).take(self.mover_index, axis=0)
        self.point_starts = context.point_starts.take(rows, axis=0)
        ordinary = tables.penalties & ~tables.costly
        masks = _stack(ordinary, tables.costly, tables.bonuses, tables.unplayed, tables.trick)
        masks = lanes(masks.take(rows, axis=1))
        self.kinds, self.unplayed, self.trick = masks[:3], masks[3], masks[4]
        self.best = tables.best.take(rows)
        self.is_led = (self.best[:, None] >> 4 == _SUITS) & (tables.on_trick > 0)
        self.winner = (tables.winner.take(rows) - self.mover) % seats
        self.trick_points = self._points(self.kinds & self.trick).sum(axis=2)

    def policy_input(self, owner: Array, codes: Array) -> PolicyInput:
        """Return the policy's input for the candidate cards `codes`, whose rows are in `owner`."""
        suit_index = 4 * owner + (codes >> 4)
        return PolicyInput(self._table(), self._suits(), self._cards(suit_index, codes), suit_index)

    def critic_input(self) -> CriticInput:
        tables, size = self.tables, len(self.rows)
        hands = tables.hands | tables.incoming() if tables.passing else tables.hands
        hands = lanes(hands.take(self.seat_indices.T))  # [seat, table, suit]
        _, costly, _ = self.kinds
        above_costly = _sides(self.unplayed & costly)[1]
        guards = hands & _sides(hands & costly)[0]
        holdings = _join(
            suit_shapes.BRIEF.take(suit_shapes.shape(hands, self.unplayed), axis=0),
            _features_last(self._points(self.kinds[1:, None] & hands), 3),
            _features_last(count(_stack(guards, hands & above_costly)), 3),
        )
        suits = _join(
            in_slots(holdings.transpose(1, 2, 0, 3), axis=2).reshape(size, 4, -1),
            _features_last(self._points(self.kinds & self.unplayed), 2),
            _columns(count(self.unplayed), self.is_led, _IS_HEARTS, tables.tricks_left),
        )
        led = (hands * self.is_led).sum(axis=2, dtype=np.uint16).T
        answers = count(led & _sides(_RANK_BIT.take(self.best & 15))[:, :, None]).clip(max=2)
        known = self.context.critic.reshape(tables.seats * len(tables), -1)
        by_seat = _join(known.take(self.seat_indices, axis=0), _features_last(answers, 2))
        rules = self.own[:, :RULE_FEATURES]
        return CriticInput(_join(in_slots(by_seat).reshape(size, -1), self._public, rules), suits)

    def _points(self, cards: Array) -> Array:
        """Return the points in masks whose last axes are [table, suit]."""
        return self.context.points.take(self.point_starts + cards)

    @cached_property
    def _known(self) -> Array:
        """The seat's hand, the cards out, and those that it passed, can still meet, and got."""
        tables, offset = self.tables, self.tables.pass_offset.take(self.rows)
        hand, unplayed = tables.hands.take(self.mover_index), tables.unplayed.take(self.rows)
        gave = tables.passed.take(self.mover_index) & unplayed
        got = tables.passed.take(tables.seats * self.rows + (self.mover - offset) % tables.seats)
        may_fall = gave * (offset <= self.behind)  # on this trick
        return lanes(_stack(hand, unplayed & ~hand, gave, may_fall, got * (not tables.passing)))

    @cached_property
    def _shown(self) -> Array:
        """`Tables.shown` as [table, suit, seat, fact]."""
        shown = self.tables.shown.reshape(-1, 4, 4).take(self.seat_indices, axis=0)
        return shown.transpose(0, 2, 1, 3)

    @cached_property
    def _voids_behind(self) -> Array:
        return self._shown[:, :, 1 : 1 + self.behind, VOID].sum(axis=2)

    def _table(self) -> Array:
        hand, out, _, _, _ = self._known
        return _join(
            self._public,
            self.own,
            _features_last(self._points(self.kinds[1] & _stack(hand, out)).sum(axis=2), 1),
            _columns((self.is_led & (hand == 0)).any(axis=1)),
        )

    def _suits(self) -> Array:
        hand, out, gave, may_fall, got = known = self._known
        _, costly, bonus = self.kinds
        tables, held_or_out = self.tables, known[:2]
        sides = _sides(_stack(hand & costly, out & costly, self.unplayed & bonus))
        passed = _stack(gave & costly, may_fall & costly, got & costly, gave & bonus)
        opening = lanes(tables.opening_card.take(self.rows))
        return _join(
            suit_shapes.FULL.take(suit_shapes.shape(hand, self.unplayed), axis=0),
            in_slots(self._shown, axis=2)[:, :, 1:].reshape(len(hand), 4, -1),
            _features_last(count(held_or_out[:, None, None] & sides), 2),
            _features_last(self._points(held_or_out[:, None] & self.kinds), 2),
            _features_last(self._points(passed), 2),
            _features_last(count(_stack(gave, got, got & hand, opening & self.unplayed)), 2),
            _features_last(bits.TOP_RANK.take(_stack(gave, got)), 2),
            _columns(
                self._voids_behind,
                self._shown[:, :, 1:, VOID].sum(axis=2),
                self.is_led,
                _IS_HEARTS & ~tables.broken.take(self.rows)[:, None],
                opening & hand != 0,
            ),
        )

    def _cards(self, suit_index: Array, codes: Array) -> Array:
        tables, owner, rank = self.tables, suit_index >> 2, codes & 15
        known = self._known[:4].reshape(4, -1).take(suit_index, axis=1)
        kinds = self.kinds.reshape(3, -1).take(suit_index, axis=1)
        starts, card = self.point_starts.take(suit_index), _RANK_BIT.take(rank)
        sides = _sides(card)
        beside = known[:, None] & sides  # [whose, below | above, card]
        counts = count(beside)
        points_beside = self.context.points.take(starts + (kinds[1:, None, None] & beside[:2]))
        value = self.context.points.take(starts + (kinds & card))
        (under, over), kept = counts[1], known[0] ^ card
        fraction = _FRACTION.take(14 * under.astype(np.intp) + under + over)
        voids = self._voids_behind.take(suit_index)
        if tables.on_trick:
            best, follows = self.best.take(owner), self.is_led.take(suit_index)
            beats, ducks = follows & (codes > best), follows & (codes < best)
            top_duck = ducks & (beside[0, 1] & _RANK_BIT.take(best & 15) - 1 == 0)
        else:
            follows = beats = np.full(len(codes), not tables.passing)
            ducks = top_duck = np.zeros(len(codes), dtype=bool)
        chance = _WIN_CHANCE.take(SLOTS * fraction + self.behind - voids).astype(np.int8)
        wins = beats * np.where(over == 0, 12, chance)
        _, out, gave, may_fall, _ = self._known
        costly_may_fall = ((out & ~gave | may_fall) & self.kinds[1]).any(axis=1) & (self.behind > 0)
        exposed = wins * costly_may_fall.take(owner)
        return _join(
            suit_shapes.FULL.take(suit_shapes.shape(kept, kept | known[1]), axis=0),
            _features_last(counts, 1),
            _features_last(points_beside, 1),
            _features_last(value, 1),
            _features_last(beats * self.trick_points.astype(np.int8).take(owner, axis=1), 1),
            _columns(
                rank,
                under == 0,
                over == 0,
                fraction,
                beats,
                ducks,
                top_duck,
                ~follows & (tables.on_trick > 0),
                wins,
                wins == 12,
                beats * voids,
                exposed * (voids > 0),
                exposed * (points_beside[0, 1, 0] > 0),
                exposed // (1 + under + over),
                beats * counts[3, 1],
            ),
        )

    @cached_property
    def _public(self) -> Array:
        """The inputs that every seat can see: the trick, and the cards taken."""
        tables, size, on_trick = self.tables, len(self.rows), self.tables.on_trick
        seats = tables.seats
        taken = lanes(tables.taken.take(self.seat_indices.T))
        ordinary, costly, bonus = self._points(self.kinds[:, None] & taken).sum(axis=3)
        points = ordinary + costly  # [seat, table]
        # Partners who shoot a moon together count as one scorer.
        sides = tables.moon_side.take(self.seat_indices.T)
        scored = ((sides[:, None] == sides) & (points > 0)).any(axis=1)
        scorers = scored.sum(axis=0) // (sides == sides[0]).sum(axis=0)
        alone = scored & (scorers == 1)
        winning = (np.arange(seats)[:, None] == self.winner) & (on_trick > 0)
        by_seat = _columns(points, scored, alone, winning).transpose(1, 0, 2)
        timing = np.zeros(11, dtype=np.int8)
        if tables.passing:
            timing[tables.step % PASS_SIZE] = 1
        else:
            timing[3 + (max(4 - self.behind, 1) if on_trick else 0)] = 1
            timing[8:] = tables.tricks_left, tables.step < seats, self.behind
        own_side = tables.side.take(self.mover_index)
        under_best = self.unplayed & (_RANK_BIT.take(self.best & 15) - 1)[:, None]
        return _join(
            in_slots(by_seat).reshape(size, -1),
            np.broadcast_to(timing, (size, len(timing))),
            _columns(
                *self.trick_points,
                (count(under_best) * self.is_led).sum(axis=1),
                (winning & scored).any(axis=0),
                (winning & alone).any(axis=0),
                (winning & (tables.side.take(self.seat_indices.T) == own_side)).any(axis=0),
                scorers == 0,
                scorers == 1,
                scorers == 2,
                ordinary.sum(axis=0),
                costly.sum(axis=0),
                (ordinary * alone).sum(axis=0),
                bonus[0],
                bonus[seats // 2],
                bonus.sum(axis=0),
                tables.broken.take(self.rows),
                tables.sun_in_play().take(self.rows) if tables.sun.any() else 0,
            ),
        )
