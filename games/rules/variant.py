"""Definitions of the game's variants. Code reads these, and never branches on a variant's name."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from .cards import HEARTS, QUEEN_OF_SPADES, Card


class Variant(StrEnum):
    BLACK_LADY = "black_lady"
    TRADITIONAL = "traditional"


@dataclass(frozen=True)
class Definition:
    """A variant's card values, the house rules that it takes, and how it is scored."""

    values: Mapping[Card, int]  # before any house rule
    own_rules: tuple[str, ...] = ()  # in the order in which a record has them
    unit: Literal["points", "chips"] = "points"  # scored by a `Scoreboard`, or by `Stacks`
    has_pass: bool = False
    has_moon: bool = False
    can_be_rated: bool = False

    @property
    def more_is_better(self) -> bool:
        """Whether the highest total wins."""
        return self.unit == "chips"


DEFINITIONS: dict[str, Definition] = {
    Variant.BLACK_LADY: Definition(
        values=dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13},
        own_rules=(
            *("target", "passing", "moon", "jack_of_diamonds", "queen_breaks_hearts"),
            *("sun", "exact_target", "ties", "first_pass", "values", "partners", "partner_moon"),
        ),
        has_pass=True,
        has_moon=True,
        can_be_rated=True,
    ),
    Variant.TRADITIONAL: Definition(
        values=dict.fromkeys(HEARTS, 1),
        own_rules=("chips", "ante", "ante_doubles_every"),
        unit="chips",
    ),
}
