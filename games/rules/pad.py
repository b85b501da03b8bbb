"""Scoring for the score pad: a game with real cards, entered as the cards each seat took."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple, Self

from .board import Board, Trick
from .cards import DECK, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card
from .keys import MOON_CHOICES, Moon
from .messages.message import Message
from .options import Rules
from .standing import Result, Standing, opening_standing

_CARD_KEYS = {card: card.code for card in DECK} | {
    QUEEN_OF_SPADES: "queen",
    JACK_OF_DIAMONDS: "jack",
}
_CARDS_BY_KEY = {key: card for card, key in _CARD_KEYS.items()}


def card_key(card: Card) -> str:
    """Return the key under which a score pad and its form store who took this card."""
    return _CARD_KEYS[card]


def read_takers(given: Mapping[str, Any]) -> dict[Card, int]:
    """Map each card to the seat that took it, from a score pad's stored round or form data."""
    named = ((_CARDS_BY_KEY.get(key), seat) for key, seat in given.items())
    return {card: seat for card, seat in named if card and seat is not None}


class _SunBoard(Board):
    """The board for a score pad's round in which the moon's shooter also took every trick."""

    @property
    def sweeper(self) -> int | None:
        return self.shooter


@dataclass(frozen=True, slots=True)
class Taken:
    """One round on a score pad: each seat's count of 1-point hearts, and who took other cards."""

    hearts: tuple[int, ...]
    takers: Mapping[Card, int]
    sun: bool = False
    moon: Moon | None = None  # the shooter's choice

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        moon = Moon(stored["moon"]) if stored["moon"] else None
        return cls((*stored["hearts"],), read_takers(stored), stored["sun"], moon)

    def to_dict(self) -> dict[str, Any]:
        cards = {"hearts": [*self.hearts], "queen": None, "jack": None}
        takers = {card_key(card): seat for card, seat in self.takers.items()}
        return {**cards, **takers, "sun": self.sun, "moon": self.moon and str(self.moon)}

    def shooter(self, rules: Rules) -> int | None:
        """The seat that shot the moon, if the variant has one."""
        return self.board(rules).shooter if rules.definition.has_moon else None

    def faults(self, rules: Rules) -> list[Message]:
        """Return a message for each way in which this entered round is impossible under `rules`."""
        if len(self.hearts) != rules.seats or min(self.hearts) < 0:
            return [Message("pad_impossible")]
        faults, total, wanted = [], sum(self.hearts), len(rules.plain_hearts)
        if total != wanted:
            counts = {"total": total, "wanted": wanted, "count": abs(total - wanted)}
            faults.append(Message("pad_too_few" if total < wanted else "pad_too_many", **counts))
        missing = (c for c in rules.special_cards if self.takers.get(c) not in range(rules.seats))
        if cards := tuple(missing):
            faults.append(Message("pad_card_missing", card=cards))
        if self.takers.keys() - rules.special_cards:
            faults.append(Message("pad_impossible"))
        return faults

    def scoring_options(self, rules: Rules) -> list[Self]:
        """Return a copy of this round for each way to score it. Only a moon can have several."""
        shooter = self.shooter(rules)
        is_moon = shooter is not None
        side = () if shooter is None else rules.moon_side(shooter)
        may_be_sun = is_moon and rules.sun and set(self.takers.values()).issubset(side)
        suns = (False, True) if may_be_sun and rules.moon is not Moon.NO_SCORE else (False,)
        choices = MOON_CHOICES if is_moon and rules.moon is Moon.SHOOTER_CHOOSES else (None,)
        return [replace(self, sun=sun, moon=moon) for sun in suns for moon in choices]

    def board(self, rules: Rules) -> Board:
        """Return a finished `Board` on which the seats took these cards, for scoring."""
        hearts = iter(rules.plain_hearts)
        taken = tuple(
            (*islice(hearts, count), *(card for card, by in self.takers.items() if by == seat))
            for seat, count in enumerate(self.hearts)
        )
        return (_SunBoard if self.sun else Board)(rules, Trick(0, (), rules.seats), (), taken)

    def settle(self, before: Standing) -> Result:
        return before.settle(self.board(before.rules), self.moon)


class Scored(NamedTuple):
    """The standings and round results computed from a score pad's rounds.

    Rounds entered after the game's end are left out.
    """

    standings: list[Standing]  # before each round, and after the last
    results: list[Result]

    @property
    def standing(self) -> Standing:
        return self.standings[-1]


def score(rules: Rules, rounds: Iterable[Taken]) -> Scored:
    scored = Scored([opening_standing(rules)], [])
    for taken in rounds:
        if scored.standing.over:
            break
        scored.results.append(taken.settle(scored.standing))
        scored.standings.append(scored.results[-1].after)
    return scored
