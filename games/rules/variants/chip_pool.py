"""Scoring for chips, as in Chip pool: antes, the pool, and who is still in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from typing import Any, Self

from games.rules.board import Board
from games.rules.keys import Moon
from games.rules.messages.message import Message
from games.rules.options import Rules
from games.rules.places import first_placed, rank_seats

from .totals import HasTotals


class PoolOutcome(StrEnum):
    """What became of the pool: won, split, or kept for the next round (a "jack")."""

    JACK = "jack"
    WON = "won"
    SPLIT = "split"


@dataclass(frozen=True, slots=True)
class Stacks:
    """A Chip pool game's state between rounds: each seat's chips and the pool, before antes."""

    rules: Rules
    rounds_played: int
    chips: tuple[int, ...]
    pool: int = 0
    jack: bool = False  # nobody won the last round; without that, the pool holds odd chips
    went_out: tuple[int | None, ...] = ()  # in which round; by default, None for each seat

    def __post_init__(self) -> None:
        object.__setattr__(self, "went_out", self.went_out or (None,) * self.rules.seats)

    @classmethod
    def opening(cls, rules: Rules) -> Self:
        return cls(rules, 0, (rules.chips,) * rules.seats)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.chips

    @property
    def totals_in_play(self) -> tuple[int, ...]:
        return self.chips_after_ante

    @property
    def still_in(self) -> tuple[bool, ...]:
        return tuple(number is None for number in self.went_out)

    @property
    def full_ante(self) -> int:
        """The next round's ante, before it is capped at the smallest stack."""
        every = self.rules.ante_doubles_every
        return self.rules.ante << (self.rounds_played // every if every else 0)

    @property
    def ante(self) -> int:
        return min(
            self.full_ante,
            *(self.chips[seat] for seat in range(self.rules.seats) if self.still_in[seat]),
        )

    @property
    def antes(self) -> tuple[int, ...]:
        ante = self.ante
        return tuple(ante if is_in else 0 for is_in in self.still_in)

    @property
    def chips_after_ante(self) -> tuple[int, ...]:
        return tuple(chips - paid for chips, paid in zip(self.chips, self.antes, strict=True))

    @property
    def pool_after_ante(self) -> int:
        return self.pool + sum(self.antes)

    @property
    def over(self) -> bool:
        return sum(self.still_in) == 1 or self.rounds_played == self.rules.max_rounds

    @property
    def places(self) -> tuple[int, ...]:
        return rank_seats(
            [(-self.chips[s], -(self.went_out[s] or inf)) for s in range(self.rules.seats)]
        )

    @property
    def winners(self) -> tuple[int, ...]:
        return first_placed(self.places) if self.over else ()

    def clear(self, hearts: tuple[int, ...]) -> tuple[int, ...]:
        """Return the seats that are still in the game and have taken no heart in this round."""
        return tuple(
            seat for seat in range(self.rules.seats) if self.still_in[seat] and not hearts[seat]
        )

    def pay(self, hearts: tuple[int, ...]) -> "ChipsResult":
        """Collect the antes and pay out the pool, given how many hearts each seat took."""
        number, pool = self.rounds_played + 1, self.pool_after_ante
        paid = () if self.rules.moon_points in hearts else self.clear(hearts)
        payouts = tuple(
            pool // len(paid) if seat in paid else 0 for seat in range(self.rules.seats)
        )
        chips = tuple(kept + won for kept, won in zip(self.chips_after_ante, payouts, strict=True))
        went_out = tuple(
            self.went_out[seat] or (number if paid and not chips[seat] else None)
            for seat in range(self.rules.seats)
        )
        after = Stacks(self.rules, number, chips, pool - sum(payouts), not paid, went_out)
        outcome = (PoolOutcome.JACK, PoolOutcome.WON, PoolOutcome.SPLIT)[min(len(paid), 2)]
        return ChipsResult(self.ante, hearts, outcome, payouts, after)

    def settle(self, board: Board, moon_choice: Moon | None = None) -> "ChipsResult":
        return self.pay(board.points)

    def after(self, stored: Mapping[str, Any]) -> "Stacks":
        return self.pay(tuple(stored["hearts"])).after

    def is_foregone(self, board: Board) -> bool:
        return not self.clear(board.points)

    def opening_events(self) -> Iterator[Message]:
        yield Message("anted", chips=self.antes, pool=self.pool_after_ante, jack=self.jack)

    def why_over(self) -> Message:
        if sum(self.still_in) == 1:
            return Message("last_with_chips", count=self.rounds_played)
        code = "largest_stack_pool_left" if self.pool else "largest_stack"
        return Message(code, count=self.rounds_played)


@dataclass(frozen=True, slots=True)
class ChipsResult:
    """One round's antes and payouts in a chip game, and the chips and pool after it."""

    ante: int
    hearts: tuple[int, ...]
    outcome: PoolOutcome
    payouts: tuple[int, ...]
    after: Stacks

    def to_dict(self) -> dict[str, object]:
        return {
            "ante": self.ante,
            "hearts": list(self.hearts),
            "result": str(self.outcome),
            "chips": list(self.after.chips),
            "pool": self.after.pool,
        }

    def changes(self, before: HasTotals) -> tuple[int, ...]:
        return tuple(now - was for was, now in zip(before.totals, self.after.chips, strict=True))

    def events(self, before: HasTotals, board: Board | None = None) -> Iterator[Message]:
        assert isinstance(before, Stacks)
        after = self.after
        yield Message(
            "paid", chips=self.payouts, pool=after.pool, jack=after.jack, outcome=self.outcome
        )
        if (every_heart := after.rules.moon_points) in self.hearts:
            yield Message("all_hearts", seat=self.hearts.index(every_heart))
        elif self.outcome is PoolOutcome.JACK:
            yield Message("all_painted")
        elif self.outcome is PoolOutcome.WON:
            yield Message("pool_won", seat=before.clear(self.hearts)[0], count=sum(self.payouts))
        else:
            yield Message("pool_split", seats=before.clear(self.hearts), count=max(self.payouts))
            if after.pool:
                yield Message("odd_chips", count=after.pool)
        yield from _stack_events(before, after)

    def figures(self, before: HasTotals, board: Board, seat: int) -> dict[str, int]:
        assert isinstance(before, Stacks)
        if not before.still_in[seat]:
            return {}
        won = self.payouts[seat] > 0
        jacks = int(won and before.jack)
        return {"rounds": 1, "points": self.hearts[seat], "pools": int(won), "jacks": jacks}


def _stack_events(before: Stacks, after: Stacks) -> Iterator[Message]:
    seats = range(after.rules.seats)
    if gone := tuple(seat for seat in seats if after.went_out[seat] == after.rounds_played):
        yield Message("went_out", seats=gone)
    if after.over:
        return
    if empty := tuple(seat for seat in seats if after.still_in[seat] and not after.chips[seat]):
        yield Message("stays_in", seats=empty)
    if after.ante < after.full_ante:
        yield Message("ante_reduced", ante=after.ante, full_ante=after.full_ante)
    elif after.full_ante > before.full_ante:
        yield Message("ante_doubled", ante=after.ante)
