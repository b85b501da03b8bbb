"""The variant and the house rules of one game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from .cards import (
    DECK,
    HEARTS,
    JACK_OF_DIAMONDS,
    LEFT_OUT,
    USUAL_SEATS,
    Card,
    Cards,
    deal,
    format_cards,
)
from .errors import MalformedError, quoted
from .keys import (
    RANGES,
    Direction,
    FirstPass,
    Moon,
    Opening,
    PartnerMoon,
    Passing,
    Ties,
    read_rule,
    used_by,
    write_rule,
)
from .messages.message import Message
from .reading import CardValues, as_word, near_miss
from .variant import DEFINITIONS, Definition, Variant

PARTNER_SEAT_COUNTS = (4, 6)
_FIELDS = {"values": "house_values", "left_out": "house_left_out"}
"""The keys whose field has another name, because `Rules` gives what is in force under theirs."""
_ALWAYS_WRITTEN = {
    *("variant", "first_trick_points", "lead_hearts_any_time", "max_rounds", "target", "passing"),
    *("moon", "jack_of_diamonds", "queen_breaks_hearts", "chips", "ante", "ante_doubles_every"),
}
"""Any other rule is written only when it is not at its default, so older readers can go on."""
_PASS_CYCLES = {
    Passing.ROTATE: (Direction.LEFT, Direction.RIGHT, Direction.ACROSS, Direction.HOLD),
    Passing.NO_HOLD: (Direction.LEFT, Direction.RIGHT, Direction.ACROSS),
    Passing.NONE: (Direction.HOLD,),
    Passing.LEFT: (Direction.LEFT,),
    Passing.RIGHT: (Direction.RIGHT,),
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
    house_left_out: Cards | None = None  # the key `left_out`; None for the usual cards
    opening: Opening = Opening.LOWEST_CLUB

    target: int = 100
    passing: Passing = Passing.ROTATE
    moon: Moon = Moon.OTHERS_ADD
    jack_of_diamonds: bool = False
    queen_breaks_hearts: bool = False
    sun: bool = False
    exact_target: bool = False
    ties: Ties = Ties.SHARE
    first_pass: FirstPass = FirstPass.LEFT
    house_values: CardValues = ()  # the key `values`: the costs that differ from the usual
    partners: bool = False
    partner_moon: PartnerMoon = PartnerMoon.TOGETHER

    chips: int = 20
    ante: int = 5
    ante_doubles_every: int = 4

    @classmethod
    def from_dict(cls, given: object) -> Self:
        """Validate a dictionary of rules, as in a game record, and return it as `Rules`.

        Rules that the variant does not use are ignored, except `partners`. A value that has no
        effect is replaced by the default, so that rules which play alike compare equal.
        """
        keys = _known_keys(given)
        variant = read_rule("variant", keys.get("variant", Variant.BLACK_LADY))
        used = used_by(variant)
        if "partners" not in used and read_rule("partners", keys.get("partners") or False):
            raise MalformedError(Message("partners_in_variant", given=str(variant)))
        read = {name: read_rule(name, keys[name]) for name in used if keys.get(name) is not None}
        rules = cls(**{_FIELDS.get(name, name): value for name, value in read.items()})
        rules = rules._normalised()
        if conflict := rules._conflict():
            raise MalformedError(conflict)
        return rules

    def _normalised(self) -> Self:
        usual, is_usual_deck = self.usual_values, self.left_out == LEFT_OUT[self.seats]
        return replace(
            self,
            house_values=tuple(
                (c, cost) for c, cost in self.house_values if cost != usual.get(c, 0)
            ),
            house_left_out=None if is_usual_deck else self.left_out,
            first_pass=self.first_pass if len(self.pass_cycle) > 1 else FirstPass.LEFT,
            partner_moon=self.partner_moon if self.partners else PartnerMoon.TOGETHER,
        )

    def _conflict(self) -> Message | None:
        """Return a message on why these rules contradict each other, or None if they do not."""
        if self.partners and self.seats not in PARTNER_SEAT_COUNTS:
            return Message("partners_seats", count=self.seats)
        if len(self.left_out) != (wanted := len(LEFT_OUT[self.seats])):
            sizes = {"wanted": wanted, "given": len(self.left_out)}
            return Message("left_out_size", count=self.seats, **sizes)
        costs = {**self.usual_values, **dict(self.house_values)}
        if valued := [card for card in self.left_out if costs.get(card)]:
            if self.house_left_out is None:
                return Message("valued_card_left_out", code=valued[0].code, count=self.seats)
            is_the_jack = valued[0] is JACK_OF_DIAMONDS and valued[0] not in dict(self.house_values)
            rule = "jack_of_diamonds" if is_the_jack else "values"
            return Message("left_out_valued", code=valued[0].code, rule=rule)
        if not self.penalty_cards:
            return Message("no_penalty_card")
        if len(self.pass_cycle) > 1 and Direction[self.first_pass.name] not in self.pass_cycle:
            known = ", ".join(direction.name.lower() for direction in self.pass_cycle)
            facts = {"given": quoted(str(self.first_pass)), "count": self.seats}
            return Message("first_pass_outside_cycle", known=known, **facts)
        return None

    def to_dict(self) -> dict[str, Any]:
        written = {}
        for name in used_by(self.variant):
            field = _FIELDS.get(name, name)
            if name in _ALWAYS_WRITTEN or getattr(self, field) != getattr(Rules, field):
                written[name] = write_rule(name, getattr(self, field))
        return written

    def with_seats(self, seats: int) -> Self:
        """Return a copy of these rules for `seats` players, adjusting the deck and first pass.

        Raises `MalformedError` if the partners or the card values do not allow that many.
        """
        if seats == self.seats:
            return self
        keys = self.to_dict() | {"seats": seats, "left_out": None}
        preset = NAMED_GAMES.get(self.named_game or "")
        if preset and preset.seats == seats:
            keys["left_out"] = format_cards(preset.left_out)
        if self.first_pass is FirstPass.ACROSS and seats % 2:
            del keys["first_pass"]
        return self.from_dict(keys)

    @cached_property
    def possible_seats(self) -> tuple[int, ...]:
        """The numbers of seats for which `with_seats` succeeds. Four is always one."""
        possible = []
        for seats in RANGES["seats"]:
            with suppress(MalformedError):
                possible.append(self.with_seats(seats).seats)
        return tuple(possible)

    @cached_property
    def named_game(self) -> str | None:
        """The name of the game in `NAMED_GAMES`, such as Omnibus, that these rules match, or None.

        They match if they have that game's card values, teams and other defining rules. The number
        of seats, the deck, the length and any further house rules do not matter.
        """
        own = self.to_dict()
        return next((name for name, keys in _NAMING_KEYS.items() if _has_keys(own, keys)), None)

    @property
    def definition(self) -> Definition:
        return DEFINITIONS[self.variant]

    @property
    def left_out(self) -> Cards:
        """The cards that are not dealt, so that the hands are equal."""
        return LEFT_OUT[self.seats] if self.house_left_out is None else self.house_left_out

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in DECK if card not in self.left_out)

    def deal(self, rng: Random) -> tuple[Cards, ...]:
        """Shuffle and deal the deck that these rules use, and return each seat's sorted hand."""
        return deal(rng, self.seats, self.left_out)

    @property
    def hand_size(self) -> int:
        return len(self.deck) // self.seats

    @property
    def opening_card(self) -> Card:
        """The deck's lowest club, which must be led first unless a house rule says otherwise."""
        return self.deck[0]

    def first_leader(self, round_number: int) -> int | None:
        """Return the seat that leads any card first in a round; None if the lowest club leads."""
        return (round_number - 1) % self.seats if self.opening is Opening.LEFT_OF_DEALER else None

    @property
    def usual_values(self) -> Mapping[Card, int]:
        """Each scoring card's value before the house rule `values` overrides any."""
        jack = {JACK_OF_DIAMONDS: -10} if self.jack_of_diamonds else {}
        return {**self.definition.values, **jack}

    @cached_property
    def values(self) -> Mapping[Card, int]:
        """Each scoring card's value in points, in the deck's order. Cards worth 0 are omitted."""
        costs = {**self.usual_values, **dict(self.house_values)}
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
        """The hearts worth exactly 1, which score sheets show as a count and not one by one."""
        return frozenset(card for card in HEARTS if self.value(card) == 1)

    @cached_property
    def special_cards(self) -> Cards:
        """The scoring cards other than the hearts worth exactly 1, the highest value first."""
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
        """The groups of seats that score together. Partners sit across from each other."""
        count = self.seats // 2 if self.partners else self.seats
        return tuple(tuple(range(first, self.seats, count)) for first in range(count))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself included."""
        return next(side for side in self.sides if seat in side)

    def side_number(self, seat: int) -> int | None:
        """Return the number of this seat's team, an index in `sides`, or None without partners."""
        return self.side_of(seat)[0] if self.partners else None

    def moon_side(self, seat: int) -> tuple[int, ...]:
        """Return the seats whose tricks count towards `seat`'s moon: itself, and maybe partners."""
        return (seat,) if self.partner_moon is PartnerMoon.ALONE else self.side_of(seat)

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
        if direction is Direction.ACROSS:
            return self.seats // 2
        return self.seats - 1 if direction is Direction.RIGHT else int(direction)


RULE_KEYS = tuple(
    next((key for key, name in _FIELDS.items() if name == field.name), field.name)
    for field in fields(Rules)
)


def _known_keys(given: object) -> dict[str, Any]:
    """Return a `rules` object with its keys normalised. An unknown key raises `MalformedError`."""
    if not isinstance(given, Mapping):
        raise MalformedError(Message("rules_not_object", given=quoted(given)))
    for name in given:
        if as_word(name) not in RULE_KEYS:
            if meant := near_miss(as_word(name), RULE_KEYS):
                misspelt = Message("misspelt_rule", given=quoted(name), meant=quoted(meant))
                raise MalformedError(misspelt)
            unknown = Message("unknown_rule", given=quoted(name), known=", ".join(RULE_KEYS))
            raise MalformedError(unknown)
    return {as_word(name): value for name, value in given.items()}


def _has_keys(own: Mapping[str, Any], wanted: Mapping[str, Any]) -> bool:
    return all(own.get(name) == value for name, value in wanted.items())


CHIP_PRESETS = {
    "Winner takes all": Rules(Variant.TRADITIONAL),
    "Eight rounds, nobody goes out": Rules(
        Variant.TRADITIONAL, chips=50, ante_doubles_every=0, max_rounds=8
    ),
}
_NAMED_KEYS: dict[str, dict[str, Any]] = {
    "black_lady": {},
    "partners": {"partners": True},
    "omnibus": {"values": {"TD": -10}},
    "black_maria": {
        "values": {"KS": 10, "AS": 7},
        "passing": "right",
        "opening": "left_of_dealer",
        "first_trick_points": True,
        "lead_hearts_any_time": True,
        "seats": 3,
        "left_out": "2C",
    },
    "hooligan": {"values": {"7C": 7, "TD": -10}},
    "spot": {"values": {card.code: card.rank for card in HEARTS} | {"QS": 0}, "target": 500},
    "traditional": {"variant": "traditional"},
}
NAMED_GAMES = {name: Rules.from_dict(keys) for name, keys in _NAMED_KEYS.items()}
"""Each named game's preset, at the number of seats that it suggests."""
_NAMING_KEYS = {
    name: {"variant": "black_lady", "values": None, "partners": None}
    | {key: value for key, value in keys.items() if key not in ("seats", "left_out", "target")}
    for name, keys in _NAMED_KEYS.items()
}
