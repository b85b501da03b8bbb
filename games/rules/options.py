"""The variant and the house rules of one game."""

import re
from collections.abc import Collection, Mapping
from dataclasses import KW_ONLY, dataclass, fields, replace
from difflib import get_close_matches
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Any, Self

from .cards import DECK, HEARTS, JACK_OF_DIAMONDS, LEFT_OUT, SEAT_COUNTS, USUAL_SEATS, Card, Cards
from .errors import MalformedError, quoted
from .messages.message import Message
from .variant import DEFINITIONS, Definition, Variant


class Passing(StrEnum):
    ROTATE = "rotate"
    NO_HOLD = "no_hold"
    NONE = "none"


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
    "seats": range(SEAT_COUNTS[0], SEAT_COUNTS[-1] + 1),
    "target": range(25, 501),
    "chips": range(1, 10_001),
    "ante": range(1, 10_001),
    "ante_doubles_every": range(10_001),
    "max_rounds": range(1, 10_001),
}
_SHARED = ("variant", "first_trick_points", "lead_hearts_any_time", "max_rounds", "seats")
_ALWAYS_WRITTEN = {
    *("variant", "first_trick_points", "lead_hearts_any_time", "max_rounds", "target", "passing"),
    *("moon", "jack_of_diamonds", "queen_breaks_hearts", "chips", "ante", "ante_doubles_every"),
}
"""Any other rule is written only when it is not at its default, so older readers can go on."""
_WORDS: dict[str, Collection[str]] = {
    "passing": [*Passing],
    "moon": [*Moon],
    "ties": [*Ties],
    "first_pass": [*FirstPass],
}
_PASS_CYCLES = {
    Passing.ROTATE: (Direction.LEFT, Direction.RIGHT, Direction.ACROSS, Direction.HOLD),
    Passing.NO_HOLD: (Direction.LEFT, Direction.RIGHT, Direction.ACROSS),
    Passing.NONE: (Direction.HOLD,),
}


@dataclass(frozen=True)
class Rules:
    """One game's rules: the source of its deck, card values, moon and sides."""

    variant: Variant = Variant.BLACK_LADY
    _: KW_ONLY
    seats: int = USUAL_SEATS
    first_trick_points: bool = False
    lead_hearts_any_time: bool = False
    max_rounds: int | None = None

    target: int = 100
    passing: Passing = Passing.ROTATE
    moon: Moon = Moon.OTHERS_ADD
    jack_of_diamonds: bool = False
    queen_breaks_hearts: bool = False
    sun: bool = False
    exact_target: bool = False
    ties: Ties = Ties.SHARE
    first_pass: FirstPass = FirstPass.LEFT

    chips: int = 20
    ante: int = 5
    ante_doubles_every: int = 4

    @classmethod
    def from_dict(cls, given: object) -> Self:
        """Check and read a `rules` object. Rules that the variant does not use are ignored."""
        if not isinstance(given, Mapping):
            raise MalformedError(Message("rules_not_object", given=quoted(given)))
        values = {as_word(name): value for name, value in given.items()}
        known = [field.name for field in fields(cls)]
        for name in given:
            if as_word(name) not in known:
                if meant := near_miss(as_word(name), known):
                    misspelt = Message("misspelt_rule", given=quoted(name), meant=quoted(meant))
                    raise MalformedError(misspelt)
                unknown = Message("unknown_rule", given=quoted(name), known=", ".join(known))
                raise MalformedError(unknown)
        variant = _read_rule("variant", values.get("variant", Variant.BLACK_LADY))
        used = (name for name in used_by(variant) if values.get(name) is not None)
        rules = cls(**{name: _read_rule(name, values[name]) for name in used})
        if len(rules.pass_cycle) == 1:
            return replace(rules, first_pass=FirstPass.LEFT)
        if Direction[rules.first_pass.name] not in rules.pass_cycle:
            known_passes = ", ".join(direction.name.lower() for direction in rules.pass_cycle)
            facts = {"given": quoted(str(rules.first_pass)), "count": rules.seats}
            raise MalformedError(Message("first_pass_outside_cycle", known=known_passes, **facts))
        return rules

    def to_dict(self) -> dict[str, Any]:
        values = ((name, getattr(self, name)) for name in used_by(self.variant))
        return {
            name: str(value) if isinstance(value, str) else value
            for name, value in values
            if name in _ALWAYS_WRITTEN or value != getattr(Rules, name)
        }

    @property
    def definition(self) -> Definition:
        return DEFINITIONS[self.variant]

    @property
    def left_out(self) -> Cards:
        """The cards that are not dealt, so that the hands are equal."""
        return LEFT_OUT[self.seats]

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in DECK if card not in self.left_out)

    @property
    def hand_size(self) -> int:
        return len(self.deck) // self.seats

    @property
    def opening_card(self) -> Card:
        """The lowest club, which leads the first trick."""
        return self.deck[0]

    def first_leader(self, round_number: int) -> int | None:
        """The seat that opens a round with a card of its choice; None if `opening_card` must."""
        return None

    @cached_property
    def values(self) -> Mapping[Card, int]:
        """What taking each scoring card costs, in the deck's order. No entry is 0."""
        jack = {JACK_OF_DIAMONDS: -10} if self.jack_of_diamonds else {}
        costs = {**self.definition.values, **jack}
        return {card: costs[card] for card in self.deck if costs.get(card)}

    def value(self, card: Card) -> int:
        """What taking this card costs: points, or in Chip pool one for a heart."""
        return self.values.get(card, 0)

    @cached_property
    def scoring_cards(self) -> frozenset[Card]:
        return frozenset(self.values)

    @cached_property
    def penalty_cards(self) -> frozenset[Card]:
        return frozenset(card for card, cost in self.values.items() if cost > 0)

    @cached_property
    def bonus_cards(self) -> frozenset[Card]:
        return self.scoring_cards - self.penalty_cards

    @cached_property
    def plain_hearts(self) -> frozenset[Card]:
        """The hearts that cost 1. Sheets and pads count these, and name the `special_cards`."""
        return frozenset(card for card in HEARTS if self.value(card) == 1)

    @cached_property
    def special_cards(self) -> Cards:
        """The scoring cards other than the `plain_hearts`, costliest first."""
        special = (card for card in self.values if card not in self.plain_hearts)
        return tuple(sorted(special, key=self.value, reverse=True))

    @cached_property
    def moon_points(self) -> int:
        """The sum of the penalty cards, which is what a moon is worth."""
        return sum(map(self.value, self.penalty_cards))

    @cached_property
    def heart_breakers(self) -> frozenset[Card]:
        """The cards that break hearts when played."""
        return HEARTS | self.penalty_cards if self.queen_breaks_hearts else HEARTS

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The groups of seats that score together. Each seat is a side of its own."""
        return tuple((seat,) for seat in range(self.seats))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself included."""
        return next(side for side in self.sides if seat in side)

    @cached_property
    def pass_cycle(self) -> tuple[Direction, ...]:
        cycle = _PASS_CYCLES[self.passing if self.definition.has_pass else Passing.NONE]
        has_across = self.seats % 2 == 0
        return tuple(way for way in cycle if has_across or way is not Direction.ACROSS)

    def direction(self, round_number: int) -> Direction:
        """Where that round's pass goes. Rounds count from 1."""
        cycle = self.pass_cycle
        first = cycle.index(Direction[self.first_pass.name]) if len(cycle) > 1 else 0
        return cycle[(first + round_number - 1) % len(cycle)]

    def pass_offset(self, round_number: int) -> int:
        """How many seats clockwise that round's pass travels."""
        direction = self.direction(round_number)
        return self.seats - 1 if direction is Direction.RIGHT else int(direction)


def used_by(variant: str) -> tuple[str, ...]:
    """The names of the rules that apply to a variant."""
    return (*_SHARED, *DEFINITIONS[variant].own_rules)


CHIP_PRESETS = {
    "Winner takes all": Rules(Variant.TRADITIONAL),
    "Eight rounds, nobody goes out": Rules(
        Variant.TRADITIONAL, chips=50, ante_doubles_every=0, max_rounds=8
    ),
}


def as_word(value: object) -> str:
    """Normalise a key or value: `Black Lady` and `black-lady` become `black_lady`."""
    return re.sub(r"[\s-]+", "_", str(value).strip().lower())


def near_miss(word: str, known: Collection[str], similarity: float = 0.72) -> str | None:
    """The known word closest to a misspelt one. The default matches `played` to `plays`."""
    return next(iter(get_close_matches(word, known, n=1, cutoff=similarity)), None)


def _read_rule(name: str, value: object) -> Any:
    word, facts = as_word(value), {"rule": name, "given": quoted(value)}
    if words := DEFINITIONS if name == "variant" else _WORDS.get(name):
        for known in words:
            if known == word:
                return known
        raise MalformedError(Message("rule_not_word", known=", ".join(words), **facts))
    if allowed := RANGES.get(name):
        if re.fullmatch(r"[0-9]{1,9}(\.0+)?", word) and int(float(word)) in allowed:
            return int(float(word))
        ends = {"least": allowed[0], "most": f"{allowed[-1]:,}"}
        raise MalformedError(Message("rule_not_number", **ends, **facts))
    if word not in ("true", "false"):
        raise MalformedError(Message("rule_not_switch", **facts))
    return word == "true"
