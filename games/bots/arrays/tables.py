"""Legal play and the cards taken, for many rounds played in step. Used by training and search."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from statistics import median, mode
from typing import Any, NamedTuple, Self

import numpy as np

from games.rules import DECK, PASS_SIZE, Card, Rules, Standing, Suit

from . import bits
from .bits import BIT, CODES, HEARTS, NONE, SUIT, Array, mask_of

VOID, PLAYED, LAST_RANK, CHOSE = range(4)
_ALL_CARDS = mask_of(DECK)


@cache
def clockwise(seats: int) -> Array:
    """Return an array whose row n lists the seat numbers clockwise, starting with seat n."""
    return (np.arange(seats)[:, None] + np.arange(seats)) % seats


def unusual_cards(values: Mapping[Card, int]) -> list[Card]:
    """Return the cards whose value differs from the commonest value in their suit.

    A search may not treat such a card as equivalent to its neighbours.
    """
    usual = {suit: mode(values.get(c, 0) for c in DECK if c.suit is suit) for suit in Suit}
    return [card for card in DECK if values.get(card, 0) != usual[card.suit]]


def _outstanding_penalties(rules: Rules) -> list[Card]:
    """Return the cards worth a tenth of a moon or more, and over twice their suit's median."""
    limit = {suit: 2 * median(rules.value(c) for c in DECK if c.suit is suit) for suit in Suit}
    large = (card for card in rules.penalty_cards if 10 * rules.value(card) >= rules.moon_points)
    return [card for card in large if rules.value(card) > limit[card.suit]]


@lru_cache(maxsize=1024)
def _rule_fields(rules: Rules, round_number: int, seat: int) -> dict[str, Any]:
    """Return one table's values for the fields of `Tables` that depend only on the rules.

    Seats are counted from `seat`.
    """
    values = np.zeros(64, np.int8)
    values[CODES] = [rules.value(card) for card in DECK]
    leader = rules.first_leader(round_number)
    return {
        "pass_offset": rules.pass_offset(round_number),
        "first_leader": 0 if leader is None else (leader - seat) % rules.seats,
        "opening_card": mask_of([rules.opening_card] if leader is None else []),
        "side": [min(rules.side_of(each)) for each in clockwise(rules.seats)[seat]],
        "moon_side": [min(rules.moon_side(each)) for each in clockwise(rules.seats)[seat]],
        "values": values,
        "penalties": mask_of(rules.penalty_cards),
        "bonuses": mask_of(rules.bonus_cards),
        "unusual": mask_of(unusual_cards(rules.values)),
        "costly": mask_of(_outstanding_penalties(rules)),
        "barred_first": mask_of(() if rules.first_trick_points else rules.penalty_cards),
        "breakers": mask_of(rules.heart_breakers),
        "sun": rules.sun and rules.definition.has_moon,
        "broken": rules.lead_hearts_any_time,
        "unplayed": mask_of(rules.deck),
    }


class Tally(NamedTuple):
    """Each seat's penalty and bonus points in a round, and whether it shot the moon or the sun.

    Each array is indexed by [table, seat]. Partners' points are counted together.
    """

    penalty: Array  # the sum of its penalty cards
    bonus: Array  # the sum of its bonus cards: 0 or less
    moon: Array  # it has every penalty card
    sun: Array  # it has every trick, and the rules reward that


@dataclass
class Tables:
    """A batch of rounds with the same number of seats. Each table may have its own rules.

    Every array has a row for each table. Cards are masks, as in `bits`.
    """

    step: int  # how many cards are played; below 0 are the picks of the pass, seat 0's first
    hand_size: int

    pass_offset: Array  # how many seats to the left the pass goes; 0 for none
    opening_card: Array  # the card that must be led first, if there is one
    first_leader: Array  # the seat that leads where there is none
    side: Array  # [table, seat]: a number that partners share
    moon_side: Array  # likewise, but shared only by partners who shoot a moon together
    values: Array  # [table, code]
    penalties: Array
    bonuses: Array
    unusual: Array  # see `unusual_cards`
    costly: Array  # see `_outstanding_penalties`; only for the networks' inputs
    barred_first: Array  # cards that may not be led or discarded on the first trick
    breakers: Array  # cards that break hearts
    sun: Array  # whether taking every trick counts

    broken: Array  # whether hearts may be led
    unplayed: Array
    hands: Array  # [table, seat], as are the next two
    passed: Array
    taken: Array
    shown: Array  # [table, seat, suit, VOID | PLAYED | LAST_RANK | CHOSE to lead or discard it]
    mover: Array  # the seat to move
    trick: Array
    best: Array  # the code of the card that is winning the trick
    winner: Array  # the seat that played it

    @classmethod
    def start(cls, standings: Sequence[Standing], seat: int = 0) -> Self:
        """Create a batch with each game's next round, hands empty. `seat` is renumbered as 0."""
        rows = [_rule_fields(each.rules, each.rounds_played + 1, seat) for each in standings]
        size, rules = len(rows), standings[0].rules
        return cls(
            step=-PASS_SIZE * rules.seats,
            hand_size=rules.hand_size,
            **{name: np.array([row[name] for row in rows]) for name in rows[0]},
            hands=np.zeros((size, rules.seats), np.uint64),
            passed=np.zeros((size, rules.seats), np.uint64),
            taken=np.zeros((size, rules.seats), np.uint64),
            shown=np.zeros((size, rules.seats, 4, 4), np.int8),
            mover=np.zeros(size, np.intp),
            trick=np.zeros(size, np.uint64),
            best=np.zeros(size, np.intp),
            winner=np.zeros(size, np.intp),
        )

    def __len__(self) -> int:
        return len(self.hands)

    def select(self, rows: Array) -> Self:
        """Return a batch with copies of the tables at `rows`, which may repeat."""
        arrays = (getattr(self, field.name).take(rows, axis=0) for field in fields(self)[2:])
        return type(self)(self.step, self.hand_size, *arrays)

    @property
    def seats(self) -> int:
        return int(self.hands.shape[1])

    @property
    def end(self) -> int:
        """The value of `step` once every card of the round has been played."""
        return self.seats * self.hand_size

    @property
    def last_choice(self) -> int:
        """The value of `step` at which the last trick begins. Every card from then on is forced."""
        return self.end - self.seats

    @property
    def tricks_left(self) -> int:
        """How many tricks are not finished."""
        return self.hand_size - self.step // self.seats

    @property
    def passing(self) -> bool:
        return self.step < 0

    @property
    def on_trick(self) -> int:
        """The number of cards played so far in the current trick."""
        return 0 if self.passing else self.step % self.seats

    def mover_indices(self) -> Array:
        """Return the index of each table's seat to move, in a flattened [table, seat] array."""
        return np.arange(0, self.seats * len(self), self.seats) + self.mover

    def legal(self) -> Array:
        hand = self.hands.take(self.mover_indices())
        if self.passing:
            return hand
        if self.step == 0:
            leads = _or_else(np.where(self.broken, hand, hand & ~HEARTS), hand)
            return _or_else(hand & self.opening_card, _or_else(leads & ~self.barred_first, leads))
        if self.on_trick == 0:
            allowed = np.where(self.broken, hand, hand & ~HEARTS)
        else:
            allowed = hand & SUIT.take(self.best >> 4)
            if self.step < self.seats:
                allowed = _or_else(allowed, hand & ~self.barred_first)
        return _or_else(allowed, hand)

    def candidates(self) -> Array:
        """Return each table's legal cards, keeping only the highest of equivalent ones."""
        legal, gone = self.legal(), _ALL_CARDS & ~self.unplayed
        if self.on_trick:
            gone &= ~BIT.take(self.best)
        return bits.tops_of_runs(legal & ~self.unusual, gone) | (legal & self.unusual)

    def undecided(self) -> Array:
        """Return, for each table, whether the next card can still change the round's score."""
        if self.passing:
            return self.pass_offset != 0
        scoring = ((self.unplayed | self.trick) & (self.penalties | self.bonuses)) != 0
        if self.sun.any() and self.step < self.end:
            return scoring | self.sun_in_play()
        return scoring

    def sun_in_play(self) -> Array:
        """Return, for each table, whether a side can still shoot the sun (take every trick)."""
        has_taken = self.taken != 0
        first = self.moon_side[np.arange(len(self)), has_taken.argmax(axis=1), None]
        is_shared = (has_taken & (self.moon_side != first)).any(axis=1)
        return self.sun & has_taken.any(axis=1) & ~is_shared

    def advance(self, codes: Array) -> None:
        """Make one move at every table: play the card in `codes`, or add it to the cards to pass.

        During the passing phase, a table whose round has no pass ignores the move.
        """
        if self.passing:
            self._pick(codes)
        else:
            self._play(codes)

    def incoming(self) -> Array:
        """Return a bit mask of the cards passed to each seat, indexed by [table, seat]."""
        givers = (np.arange(self.seats) - self.pass_offset[:, None]) % self.seats
        return np.take_along_axis(self.passed, givers, axis=1)

    def _pick(self, codes: Array) -> None:
        card = np.where(self.pass_offset != 0, BIT.take(codes), NONE)
        movers = self.mover_indices()
        self.hands.reshape(-1)[movers] &= ~card
        self.passed.reshape(-1)[movers] |= card
        self.step += 1
        if self.step == 0:
            self.hands |= self.incoming()
            holder = (self.hands & self.opening_card[:, None]).argmax(axis=1)
            self.mover = np.where(self.opening_card, holder, self.first_leader)
        else:
            self.mover = np.full(len(self), self.step // PASS_SIZE + self.seats)

    def _play(self, codes: Array) -> None:
        card, suit, movers = BIT.take(codes), codes >> 4, self.mover_indices()
        self.hands.reshape(-1)[movers] &= ~card
        self.unplayed &= ~card
        self.trick |= card
        shown, entry = self.shown.reshape(-1), movers * 16 + suit * 4
        shown[entry + PLAYED] += 1
        shown[entry + LAST_RANK] = (codes & 15) + 1
        if self.on_trick == 0:
            shown[entry + CHOSE] += self.step > 0
            self.best, self.winner = codes.copy(), self.mover
        else:
            led = self.best >> 4
            discards = suit != led
            shown[entry + CHOSE] += discards
            shown[movers * 16 + led * 4 + VOID] |= discards
            beats = ~discards & (codes > self.best)
            self.best = np.where(beats, codes, self.best)
            self.winner = np.where(beats, self.mover, self.winner)
        self.step += 1
        if self.on_trick:
            self.mover = (self.mover + 1) % self.seats
            return
        self.mover = self.winner
        self.taken.reshape(-1)[self.mover_indices()] |= self.trick
        self.broken |= (self.trick & self.breakers) != 0
        self.trick = np.zeros_like(self.trick)

    def same_side(self) -> Array:
        """Return booleans, [table, seat, seat], for whether the two seats score together."""
        return self.side[:, :, None] == self.side[:, None]

    def taken_by_side(self) -> Array:
        """[table, seat]: the cards that the seat and its partners have taken."""
        return np.bitwise_or.reduce(self.taken[:, None] * self.same_side(), axis=2)

    def tally(self) -> Tally:
        taken, penalties = self.taken_by_side(), self.penalties[:, None]
        values = np.stack([self.values.clip(min=0), self.values.clip(max=0)], axis=2)
        sums = bits.unpack(taken) @ values.astype(np.float32)  # exact, and faster than integers
        moon, sun = taken & penalties == penalties, bits.count(taken) == self.end
        if (alone := (self.moon_side != self.side).any(axis=1, keepdims=True)).any():
            moon &= ~alone | (self.taken & penalties == penalties).any(axis=1, keepdims=True)
            sun &= ~alone | (bits.count(self.taken) == self.end).any(axis=1, keepdims=True)
        penalty, bonus = sums.astype(int).transpose(2, 0, 1)
        return Tally(penalty, bonus, moon, self.sun[:, None] & sun)


def _or_else(masks: Array, fallback: Array) -> Array:
    return np.where(masks != 0, masks, fallback)
