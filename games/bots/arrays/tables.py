"""Many rounds of Hearts played in step, as arrays. Training and search both run on this."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from games.bots.neural.places import DECKS, HAND_SIZES

from . import bits
from .bits import BIT, DECK, HEARTS, JACK, NONE, QUEEN, SUIT, Array

VOID, PLAYED, LAST_RANK, CHOSE = range(4)


@dataclass
class Tables:
    """Every array has a row for each table, and then a column for each seat where it needs one."""

    step: int  # below 0 is the pass: three picks by seat 0, then by seat 1, and so on
    hands: Array
    pass_offset: Array  # how many seats to the left the pass goes; 0 for none
    queen: Array  # the queen's bit where she is a penalty card, else 0
    jack: Array  # the jack's bit where he counts, else 0
    barred_first: Array  # cards that may not be thrown on the first trick
    breakers: Array  # cards that break hearts
    sun: Array  # whether taking every trick counts
    broken: Array
    passed: Array
    taken: Array
    unplayed: Array
    shown: Array  # [table, seat, suit, VOID | PLAYED | LAST_RANK | CHOSE to lead or discard it]
    mover: Array
    trick: Array
    best: Array  # the code of the card that is winning the trick
    winner: Array

    @classmethod
    def start(
        cls,
        hands: Array,
        *,
        pass_offset: Any,
        queen_counts: Any,
        jack_counts: Any,
        first_trick_points: Any,
        queen_breaks_hearts: Any,
        lead_hearts_any_time: Any,
        sun: Any = False,
    ) -> Tables:
        """Tables before the pass. Each rule is one value for all, or an array of one for each."""
        size, seats = hands.shape
        queen = np.where(np.broadcast_to(queen_counts, size), BIT[QUEEN], NONE)
        return cls(
            step=-3 * seats,
            hands=hands.copy(),
            pass_offset=np.full(size, pass_offset, dtype=np.intp),
            queen=queen,
            jack=np.where(np.broadcast_to(jack_counts, size), BIT[JACK], NONE),
            barred_first=np.where(first_trick_points, NONE, SUIT[HEARTS] | queen),
            breakers=SUIT[HEARTS] | np.where(queen_breaks_hearts, queen, NONE),
            sun=np.full(size, sun, dtype=bool),
            broken=np.full(size, lead_hearts_any_time, dtype=bool),
            passed=np.zeros((size, seats), np.uint64),
            taken=np.zeros((size, seats), np.uint64),
            unplayed=np.full(size, DECKS[seats]),
            shown=np.zeros((size, seats, 4, 4), np.int8),
            mover=np.zeros(size, np.intp),
            trick=np.zeros(size, np.uint64),
            best=np.zeros(size, np.intp),
            winner=np.zeros(size, np.intp),
        )

    def __len__(self) -> int:
        return len(self.hands)

    def select(self, rows: Array) -> Tables:
        """A copy of some tables, which may repeat."""
        arrays = (getattr(self, field.name).take(rows, axis=0) for field in fields(self)[1:])
        return Tables(self.step, *arrays)

    @property
    def seats(self) -> int:
        return int(self.hands.shape[1])

    @property
    def end(self) -> int:
        return self.seats * HAND_SIZES[self.seats]

    @property
    def last_choice(self) -> int:
        """The last trick holds no choice, so steps from here on are forced."""
        return self.end - self.seats

    @property
    def lateness(self) -> int:
        """The trick's number, were this a table of four with as many cards left in hand."""
        return 13 - HAND_SIZES[self.seats] + self.step // self.seats

    @property
    def opening_card(self) -> int:
        return int(self.seats == 5)

    @property
    def passing(self) -> bool:
        return self.step < 0

    @property
    def place(self) -> int:
        """How many cards lie on the trick."""
        return 0 if self.passing else self.step % self.seats

    def mover_slots(self) -> Array:
        """Where each table's mover is in a flattened [table, seat] array."""
        return np.arange(0, self.seats * len(self), self.seats) + self.mover

    def legal(self) -> Array:
        hand = self.hands.take(self.mover_slots())
        if self.passing:
            return hand
        if self.step == 0:
            return hand & BIT[self.opening_card]
        if self.place == 0:
            allowed = np.where(self.broken, hand, hand & ~SUIT[HEARTS])
        else:
            allowed = hand & SUIT.take(self.best >> 4)
            if self.step < self.seats:
                allowed = np.where(allowed != 0, allowed, hand & ~self.barred_first)
        return np.where(allowed != 0, allowed, hand)

    def candidates(self) -> Array:
        """The legal cards, less those that are as good as the next one up."""
        legal = self.legal()
        special = self.queen | self.jack
        gone = DECK & ~self.unplayed
        if self.place:
            gone &= ~BIT.take(self.best)
        return bits.tops_of_runs(legal & ~special, gone) | (legal & special)

    def undecided(self) -> Array:
        """The tables where the next card can matter."""
        if self.passing:
            return self.pass_offset != 0
        scoring = ((self.unplayed | self.trick) & (SUIT[HEARTS] | self.queen | self.jack)) != 0
        if self.sun.any() and self.step < self.end:
            return scoring | (self.sun & ((self.taken != 0).sum(axis=1) == 1))
        return scoring

    def advance(self, codes: Array) -> None:
        """Each mover picks or plays a card. A table with no pass ignores a pick."""
        if self.passing:
            self._pick(codes)
        else:
            self._play(codes)

    def incoming(self) -> Array:
        """The cards passed to each seat."""
        givers = (np.arange(self.seats) - self.pass_offset[:, None]) % self.seats
        return np.take_along_axis(self.passed, givers, axis=1)

    def finish_pass(self) -> None:
        self.hands |= self.incoming()
        self.mover = bits.holds(self.hands, self.opening_card).argmax(axis=1)
        self.step = 0

    def _pick(self, codes: Array) -> None:
        card = np.where(self.pass_offset != 0, BIT.take(codes), NONE)
        slots = self.mover_slots()
        self.hands.reshape(-1)[slots] &= ~card
        self.passed.reshape(-1)[slots] |= card
        self.step += 1
        if self.step == 0:
            self.finish_pass()
        else:
            self.mover = np.full(len(self), self.step // 3 + self.seats)

    def _play(self, codes: Array) -> None:
        card, suit, slots = BIT.take(codes), codes >> 4, self.mover_slots()
        self.hands.reshape(-1)[slots] &= ~card
        self.unplayed &= ~card
        self.trick |= card
        shown, entry = self.shown.reshape(-1), slots * 16 + suit * 4
        shown[entry + PLAYED] += 1
        shown[entry + LAST_RANK] = (codes & 15) + 1
        if self.place == 0:
            shown[entry + CHOSE] += self.step > 0
            self.best, self.winner = codes.copy(), self.mover
        else:
            led = self.best >> 4
            discards = suit != led
            shown[entry + CHOSE] += discards
            shown[slots * 16 + led * 4 + VOID] |= discards
            beats = ~discards & (codes > self.best)
            self.best = np.where(beats, codes, self.best)
            self.winner = np.where(beats, self.mover, self.winner)
        self.step += 1
        if self.place:
            self.mover = (self.mover + 1) % self.seats
            return
        self.mover = self.winner
        self.taken.reshape(-1)[self.mover_slots()] |= self.trick
        self.broken |= (self.trick & self.breakers) != 0
        self.trick = np.zeros_like(self.trick)

    def haul(self) -> tuple[Array, Array, Array, Array]:
        """For each seat: its hearts, and whether it has a queen, a jack or a sun that counts."""
        return (
            bits.count(self.taken & SUIT[HEARTS]),
            (self.taken & self.queen[:, None]) != 0,
            (self.taken & self.jack[:, None]) != 0,
            (self.taken == DECKS[self.seats]) & self.sun[:, None],
        )
