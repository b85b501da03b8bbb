"""The traditional game's scoring: antes, the pool, and who is still in."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf
from typing import Self

from .cards import HEARTS, SEATS
from .options import Rules
from .places import first_placed, rank_seats


class Outcome(StrEnum):
    JACK = "jack"
    WON = "won"
    SPLIT = "split"


@dataclass(frozen=True, slots=True)
class Stacks:
    """Where a chip game stands between two rounds, before the next ante."""

    rules: Rules
    rounds_played: int
    chips: tuple[int, ...]
    pool: int = 0
    jack: bool = False  # a pool can also hold a split's odd chip
    went_out: tuple[int | None, ...] = (None, None, None, None)  # in which round

    @classmethod
    def opening(cls, rules: Rules) -> Self:
        return cls(rules, 0, (rules.chips,) * len(SEATS))

    @property
    def totals(self) -> tuple[int, ...]:
        return self.chips

    @property
    def still_in(self) -> tuple[bool, ...]:
        return tuple(number is None for number in self.went_out)

    @property
    def full_ante(self) -> int:
        """The coming round's ante, were every stack deep enough."""
        every = self.rules.ante_doubles_every
        return self.rules.ante << (self.rounds_played // every if every else 0)

    @property
    def ante(self) -> int:
        return min(self.full_ante, *(self.chips[seat] for seat in SEATS if self.still_in[seat]))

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
        return rank_seats([(-self.chips[s], -(self.went_out[s] or inf)) for s in SEATS])

    @property
    def winners(self) -> tuple[int, ...]:
        return first_placed(self.places) if self.over else ()

    def clear(self, hearts: tuple[int, ...]) -> tuple[int, ...]:
        """The seats that are in and have taken no heart."""
        return tuple(seat for seat in SEATS if self.still_in[seat] and not hearts[seat])

    def pay(self, hearts: tuple[int, ...]) -> "ChipsResult":
        """Take the ante, and settle a round in which each seat took so many hearts."""
        number, pool = self.rounds_played + 1, self.pool_after_ante
        paid = () if len(HEARTS) in hearts else self.clear(hearts)
        payouts = tuple(pool // len(paid) if seat in paid else 0 for seat in SEATS)
        chips = tuple(kept + won for kept, won in zip(self.chips_after_ante, payouts, strict=True))
        went_out = tuple(
            self.went_out[seat] or (number if paid and not chips[seat] else None) for seat in SEATS
        )
        after = Stacks(self.rules, number, chips, pool - sum(payouts), not paid, went_out)
        outcome = (Outcome.JACK, Outcome.WON, Outcome.SPLIT)[len(paid)]
        return ChipsResult(self.ante, hearts, outcome, payouts, after)


@dataclass(frozen=True, slots=True)
class ChipsResult:
    ante: int
    hearts: tuple[int, ...]
    outcome: Outcome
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
