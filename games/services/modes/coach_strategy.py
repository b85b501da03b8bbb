"""The strategy that the coach last named for a seat's hand, which its panel shows as "Plan"."""

from dataclasses import dataclass
from typing import Any, Self

from games.bots.strategy import Strategy
from games.models import Seat
from games.rules import Cards, SeatView, format_cards, parse_cards
from games.rules.stored_messages import read_message, write_message


@dataclass(frozen=True)
class NamedStrategy:
    """A strategy, and the turn at which it was named."""

    round_number: int
    passed: Cards
    plays: Cards
    strategy: Strategy
    is_change: bool  # from an earlier one in this round

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        strategy = Strategy(read_message(stored["aim"]), read_message(stored["grounds"]))
        passed, plays = parse_cards(stored["passed"]), parse_cards(stored["plays"])
        return cls(stored["round"], passed, plays, strategy, stored["is_change"])

    def to_dict(self) -> dict[str, Any]:
        return {
            "round": self.round_number,
            "passed": format_cards(self.passed),
            "plays": format_cards(self.plays),
            "aim": write_message(self.strategy.aim),
            "grounds": write_message(self.strategy.grounds),
            "is_change": self.is_change,
        }

    def is_for_this_turn(self, view: SeatView) -> bool:
        return view.board is not None and view.board.plays == self.plays


def latest_strategy(seat: Seat, view: SeatView) -> NamedStrategy | None:
    """Return the strategy last named in this round, unless play was taken back to before it."""
    if not seat.coach_strategy or view.board is None:
        return None
    named = NamedStrategy.from_dict(seat.coach_strategy)
    now = (view.round_number, view.passed, view.board.plays[: len(named.plays)])
    return named if now == (named.round_number, named.passed, named.plays) else None


def record_strategy(seat: Seat, view: SeatView, strategy: Strategy) -> None:
    assert view.board is not None
    earlier = latest_strategy(seat, view)
    is_change = earlier is not None and earlier.strategy.aim != strategy.aim
    named = NamedStrategy(view.round_number, view.passed, view.board.plays, strategy, is_change)
    seat.coach_strategy = named.to_dict()
