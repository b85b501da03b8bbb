"""What a variant must answer for itself. Nothing outside its own module asks which it is."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from .cards import HEARTS, Card

if TYPE_CHECKING:
    from .options import Rules
    from .standing import Standing


class Variant(StrEnum):
    BLACK_LADY = "black_lady"
    TRADITIONAL = "traditional"


class Definition(ABC):
    """A variant's cards and house rules. Its standing and its results do the scoring."""

    name: ClassVar[str]
    own_rules: ClassVar[tuple[str, ...]] = ()  # in the order in which a record has them
    has_pass: ClassVar[bool] = False
    has_moon: ClassVar[bool] = False
    more_is_better: ClassVar[bool] = False  # of a total
    can_be_rated: ClassVar[bool] = False

    @abstractmethod
    def opening(self, rules: "Rules") -> "Standing":
        """Where a game stands before its first round."""

    def values(self, rules: "Rules") -> dict[Card, int]:
        """What taking each scoring card costs."""
        return dict.fromkeys(HEARTS, 1)


DEFINITIONS: dict[str, Definition] = {}


def register(definition: type[Definition]) -> type[Definition]:
    DEFINITIONS[definition.name] = definition()
    return definition
