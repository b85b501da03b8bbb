"""The keys of a `rules` object: the values that each may take, and reading and writing one."""

from collections.abc import Collection
from enum import IntEnum, StrEnum
from typing import Any

from .cards import LEFT_OUT, format_cards
from .errors import MalformedError, quoted
from .messages.message import Message
from .reading import as_word, read_left_out, read_values, whole_number
from .variant import DEFINITIONS


class Passing(StrEnum):
    ROTATE = "rotate"
    NO_HOLD = "no_hold"
    NONE = "none"
    LEFT = "left"
    RIGHT = "right"


class Opening(StrEnum):
    LOWEST_CLUB = "lowest_club"
    LEFT_OF_DEALER = "left_of_dealer"


class PartnerMoon(StrEnum):
    TOGETHER = "together"
    ALONE = "alone"


class Moon(StrEnum):
    OTHERS_ADD = "others_add"
    SHOOTER_SUBTRACTS = "shooter_subtracts"
    SHOOTER_CHOOSES = "shooter_chooses"
    SHOOTER_ADDS = "shooter_adds"
    NO_SCORE = "no_score"


class Ties(StrEnum):
    SHARE = "share"
    PLAY_ON = "play_on"


class FirstPass(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    HOLD = "hold"


class Direction(IntEnum):
    """Where a pass goes. At a table of four, its value is how many seats clockwise."""

    HOLD = 0
    LEFT = 1
    ACROSS = 2
    RIGHT = 3


MOON_CHOICES = (Moon.OTHERS_ADD, Moon.SHOOTER_SUBTRACTS)
RANGES = {
    "seats": range(min(LEFT_OUT), max(LEFT_OUT) + 1),
    "target": range(25, 2_001),
    "chips": range(1, 10_001),
    "ante": range(1, 10_001),
    "ante_doubles_every": range(10_001),
    "max_rounds": range(1, 10_001),
}
_SHARED = (
    *("variant", "first_trick_points", "lead_hearts_any_time", "max_rounds", "seats"),
    *("left_out", "opening"),
)
_WORDS: dict[str, Collection[str]] = {
    "passing": [*Passing],
    "moon": [*Moon],
    "ties": [*Ties],
    "first_pass": [*FirstPass],
    "opening": [*Opening],
    "partner_moon": [*PartnerMoon],
}


def used_by(variant: str) -> tuple[str, ...]:
    """The names of the rules that apply to a variant."""
    return (*_SHARED, *DEFINITIONS[variant].own_rules)


def read_rule(name: str, value: object) -> Any:
    """Check and read one key's value. A key with no range or words is a switch."""
    if name == "values":
        return read_values(value)
    if name == "left_out":
        return read_left_out(value)
    word, facts = as_word(value), {"rule": name, "given": quoted(value)}
    if words := DEFINITIONS if name == "variant" else _WORDS.get(name):
        for known in words:
            if known == word:
                return known
        raise MalformedError(Message("rule_not_word", known=", ".join(words), **facts))
    if allowed := RANGES.get(name):
        if (number := whole_number(value, allowed)) is not None:
            return number
        ends = {"least": allowed[0], "most": f"{allowed[-1]:,}"}
        raise MalformedError(Message("rule_not_number", **ends, **facts))
    if word not in ("true", "false"):
        raise MalformedError(Message("rule_not_switch", **facts))
    return word == "true"


def write_rule(name: str, value: Any) -> object:
    if name == "values":
        return {card.code: cost for card, cost in value}
    if name == "left_out":
        return format_cards(value)
    return str(value) if isinstance(value, str) else value
