"""A game with real cards, known only by what each seat took. The variant's own code scores it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from .board import Board
from .cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from .messages.message import Message
from .options import MOON_CHOICES, Moon, Rules
from .standing import Result, Standing, opening_standing


class _SweptBoard(Board):
    """Its tricks are not known, but the players say that the shooter took them all."""

    @property
    def sweeper(self) -> int | None:
        return self.shooter


@dataclass(frozen=True, slots=True)
class Taken:
    """One round: how many hearts each seat took, and which seat took the queen and the jack."""

    hearts: tuple[int, ...]
    queen: int | None = None
    jack: int | None = None
    sun: bool = False
    moon: Moon | None = None  # the shooter's choice

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        moon = Moon(stored["moon"]) if stored["moon"] else None
        return cls((*stored["hearts"],), stored["queen"], stored["jack"], stored["sun"], moon)

    def to_dict(self) -> dict[str, Any]:
        cards = {"hearts": [*self.hearts], "queen": self.queen, "jack": self.jack}
        return cards | {"sun": self.sun, "moon": self.moon and str(self.moon)}

    @property
    def shooter(self) -> int | None:
        has_all = self.queen is not None and self.hearts[self.queen] == len(HEARTS)
        return self.queen if has_all else None

    def faults(self, rules: Rules) -> list[Message]:
        """Why no round under these rules can have ended with these cards."""
        if len(self.hearts) != rules.seats or min(self.hearts) < 0:
            return [Message("pad_impossible")]
        faults, total = [], sum(self.hearts)
        if total != len(HEARTS):
            off = abs(total - len(HEARTS))
            few = total < len(HEARTS)
            faults.append(Message("pad_too_few" if few else "pad_too_many", total=total, count=off))
        for card, seat in ((QUEEN_OF_SPADES, self.queen), (JACK_OF_DIAMONDS, self.jack)):
            if card in rules.scoring_cards and seat not in range(rules.seats):
                faults.append(Message("pad_card_missing", card=card))
            elif card not in rules.scoring_cards and seat is not None:
                faults.append(Message("pad_impossible"))
        return faults

    def readings(self, rules: Rules) -> list[Self]:
        """Each way to score these cards. Only a moon can have more than one."""
        is_moon = self.shooter is not None
        may_be_sun = is_moon and rules.sun and self.jack in (None, self.shooter)
        suns = (False, True) if may_be_sun and rules.moon is not Moon.NO_SCORE else (False,)
        choices = MOON_CHOICES if is_moon and rules.moon is Moon.SHOOTER_CHOOSES else (None,)
        return [replace(self, sun=sun, moon=moon) for sun in suns for moon in choices]

    def board(self, rules: Rules) -> Board:
        hearts, others = iter(HEARTS), {QUEEN_OF_SPADES: self.queen, JACK_OF_DIAMONDS: self.jack}
        taken = tuple(
            (*(next(hearts) for _ in range(count)), *(c for c in others if others[c] == seat))
            for seat, count in enumerate(self.hearts)
        )
        kind = _SweptBoard if self.sun else Board
        return kind(rules, Board.replay(rules, 0).trick, taken=taken)

    def settle(self, before: Standing) -> Result:
        return before.settle(self.board(before.rules), self.moon)


class Scored(NamedTuple):
    """Rounds up to the game's end. Any after it have no result."""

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
