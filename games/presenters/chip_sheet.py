"""Chip pool's score sheet, the same at the table and on a game's page."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules import ChipsResult, PoolOutcome, Stacks


class ChipRound(NamedTuple):
    """One round on a chip game's score sheet. Tuples have an entry per seat, then the pool's."""

    before: Stacks
    result: ChipsResult | None  # None while it is being played
    story: str

    @property
    def number(self) -> int:
        return self.before.rounds_played + 1

    @property
    def ante(self) -> tuple[int | None, ...]:
        paid = (-self.before.ante if is_in else None for is_in in self.before.still_in)
        return (*paid, sum(self.before.antes))

    @property
    def won(self) -> tuple[int | None, ...]:
        if self.result is None or self.result.outcome is PoolOutcome.JACK:
            return ()
        return (*(chips or None for chips in self.result.payouts), -sum(self.result.payouts))

    @property
    def after(self) -> tuple[int | None, ...]:
        """The chips held after the round, or None for a seat that is out."""
        if self.result is None:
            return _holdings(self.before, self.before.chips_after_ante, self.before.pool_after_ante)
        after = self.result.after
        return _holdings(after, after.chips, after.pool)


def _holdings(stacks: Stacks, chips: Sequence[int], pool: int) -> tuple[int | None, ...]:
    held = (own if is_in else None for own, is_in in zip(chips, stacks.still_in, strict=True))
    return (*held, pool)
