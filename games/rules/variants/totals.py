"""A type for the scoring modules, which cannot import the `Standing` union that they make up."""

from typing import Protocol


class HasTotals(Protocol):
    """A protocol for a game's state between rounds, in any variant: it has each seat's total."""

    @property
    def totals(self) -> tuple[int, ...]: ...
