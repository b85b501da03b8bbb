"""A type for the scoring modules, which cannot import the `Standing` union that they make up."""

from typing import Protocol


class HasTotals(Protocol):
    """Any variant's standing."""

    @property
    def totals(self) -> tuple[int, ...]: ...
