"""Display of teams (sides): their letters and names, and a round's events worded for partners."""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from games.rules import Moon, Rules
from games.rules.messages.message import Message
from games.words import listed

_MOON_EFFECTS = {
    f"moon_{Moon.OTHERS_ADD}": "other_sides_add",
    f"moon_{Moon.SHOOTER_SUBTRACTS}": "side_subtracts",
    f"moon_{Moon.SHOOTER_ADDS}": "side_adds",
    f"moon_{Moon.NO_SCORE}": "no_side_scores",
}


class Side(NamedTuple):
    """A team: the seats that share a total. Without partners it is one seat, and has no letter."""

    seats: tuple[int, ...]
    letter: str
    names: tuple[str, ...]

    @property
    def name(self) -> str:
        return listed(self.names)

    def of(self, by_seat: Sequence[int]) -> int:
        """Return this team's value from a list of scores or totals that is indexed by seat."""
        return by_seat[self.seats[0]]


def side_letter(rules: Rules, seat: int) -> str:
    return ascii_uppercase[rules.side_of(seat)[0]] if rules.partners else ""


def sides_of(rules: Rules, names: Sequence[str]) -> list[Side]:
    return [
        Side(seats, side_letter(rules, seats[0]), tuple(names[seat] for seat in seats))
        for seats in rules.sides
    ]


def partner_of(rules: Rules, seat: int) -> int | None:
    return next((other for other in rules.side_of(seat) if other != seat), None)


def told_of_sides(rules: Rules, events: Iterable[Message]) -> Iterator[Message]:
    """Yield a round's events, with those that concern a whole team reworded for the team."""
    for event in events:
        seat = event.params.get("seat", 0)
        side, is_shared = rules.side_of(seat), len(rules.moon_side(seat)) > 1
        if event.code in _MOON_EFFECTS:
            if is_shared:
                yield Message("moon_taken_by_side", seats=side)
            else:
                yield Message("moon_taken", seat=seat)
            others = len(rules.sides) - 1
            yield Message(_MOON_EFFECTS[event.code], points=event["points"], count=others)
        elif event.code == "moon" and is_shared:
            yield Message("side_moon", seats=side)
        elif event.code == "sun" and is_shared:
            yield Message("side_sun", seats=side)
        elif event.code == "halved":
            if seat == side[0]:
                yield Message("side_halved", seats=side, **event.params)
        elif event.code == "playing_off":
            yield Message("sides_playing_off")
        elif event.code == "game_won" and event["seats"] in rules.sides:
            yield Message("side_won", **event.params)
        else:
            yield event
