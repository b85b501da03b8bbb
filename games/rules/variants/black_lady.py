"""Black Lady: points, the moon, and the totals."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from games.rules.board import Board
from games.rules.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card
from games.rules.messages.message import Message
from games.rules.options import MOON_CHOICES, Moon, Rules, Ties
from games.rules.places import first_placed, rank_seats
from games.rules.variant import Definition, Variant, register

if TYPE_CHECKING:
    from games.rules.standing import Standing

MOON_POINTS = 26
_MOON_SIGNS = {  # times the moon's points: the shooter's score, and each other side's
    Moon.OTHERS_ADD: (0, 1),
    Moon.SHOOTER_SUBTRACTS: (-1, 0),
    Moon.SHOOTER_ADDS: (1, 0),
}


@register
class BlackLady(Definition):
    name = Variant.BLACK_LADY
    own_rules = (
        *("target", "passing", "moon", "jack_of_diamonds", "queen_breaks_hearts"),
        *("sun", "exact_target", "ties", "first_pass"),
    )
    has_pass = has_moon = can_be_rated = True

    def opening(self, rules: Rules) -> "Scoreboard":
        return Scoreboard(rules, totals=(0,) * rules.seats)

    def values(self, rules: Rules) -> dict[Card, int]:
        jack = {JACK_OF_DIAMONDS: -10} if rules.jack_of_diamonds else {}
        return dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13} | jack


@dataclass(frozen=True, slots=True)
class Scoreboard:
    """Where a game for points stands between two rounds."""

    rules: Rules
    rounds_played: int = 0
    totals: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def totals_in_play(self) -> tuple[int, ...]:
        return self.totals

    @property
    def still_in(self) -> tuple[bool, ...]:
        return (True,) * len(self.totals)

    @property
    def over(self) -> bool:
        reached = max(self.totals) >= self.rules.target and not self.playing_off
        return reached or self.rounds_played == self.rules.max_rounds

    @property
    def playing_off(self) -> tuple[int, ...]:
        """The seats whose tie for first place keeps the game going past its target."""
        rules = self.rules
        if rules.ties is Ties.SHARE or max(self.totals) < rules.target:
            return ()
        leaders = first_placed(self.places)
        return leaders if len(leaders) > 1 and self.rounds_played != rules.max_rounds else ()

    @property
    def places(self) -> tuple[int, ...]:
        return rank_seats([(total,) for total in self.totals])

    @property
    def winners(self) -> tuple[int, ...]:
        return first_placed(self.places) if self.over else ()

    def settle(self, board: Board, moon_choice: Moon | None = None) -> "PointsResult":
        rules, jack_taker = self.rules, board.taker_of(JACK_OF_DIAMONDS)
        shooter = board.shooter if rules.definition.has_moon else None
        moon = None if shooter is None else moon_choice or rules.moon
        sun = moon is not None and board.sweeper == shooter

        def score(side: tuple[int, ...]) -> int:
            taken = {card for seat in side for card in board.taken[seat]}
            if moon is None:
                return sum(map(rules.value, taken))
            if moon is Moon.NO_SCORE:
                return 0
            own, others = _MOON_SIGNS[moon]
            for_moon = (own if shooter in side else others) * rules.moon_points * (1 + sun)
            return for_moon + sum(map(rules.value, taken & rules.bonus_cards))

        scores = tuple(score(rules.side_of(seat)) for seat in range(rules.seats))
        totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        if self.rules.exact_target:
            totals = [total // 2 if total == self.rules.target else total for total in totals]
        return PointsResult(scores, shooter, moon, jack_taker, self.after({"totals": totals}), sun)

    def after(self, stored: Mapping[str, Any]) -> Self:
        """Once a round has had this result, as `to_dict` wrote it."""
        return replace(self, rounds_played=self.rounds_played + 1, totals=(*stored["totals"],))

    def is_foregone(self, board: Board) -> bool:
        """Whether the round's result is settled while scoring cards are still out."""
        return False

    def opening_events(self) -> Iterator[Message]:
        return iter(())

    def why_over(self) -> Message:
        target = self.rules.target
        if reached := tuple(seat for seat, total in enumerate(self.totals) if total >= target):
            return Message("target_reached", seats=reached, target=target)
        return Message("lowest_after_rounds", count=self.rounds_played)

    def best_moon_choice(self, board: Board) -> Moon:
        """Never end a game that the shooter would lose, and hasten the end only when first."""
        shooter = board.shooter or 0

        def appeal(choice: Moon) -> tuple[int, int, bool]:
            after = self.settle(board, choice).after
            own, *others = after.totals[shooter:] + after.totals[:shooter]
            leads = own <= min(others)
            verdict = after.over * (1 if leads else -1)
            # The gap is the same either way, unless a total is halved.
            return verdict, min(others) - own, leads == (choice is Moon.OTHERS_ADD)

        return max(MOON_CHOICES, key=appeal)


@dataclass(frozen=True, slots=True)
class PointsResult:
    scores: tuple[int, ...]
    shooter: int | None
    moon: Moon | None  # how the moon was scored
    jack_taker: int | None
    after: Scoreboard
    sun: bool = False  # the shooter took every trick, and the moon counts twice

    def to_dict(self) -> dict[str, object]:
        return {"scores": list(self.scores), "totals": list(self.after.totals)}

    def changes(self, before: "Standing") -> tuple[int, ...]:
        return self.scores

    def events(self, before: "Standing", board: Board) -> Iterator[Message]:
        """Why the round scored as it did."""
        queen_taker = board.taker_of(QUEEN_OF_SPADES)
        if self.moon:
            points = before.rules.moon_points * (1 + self.sun)
            yield Message(f"moon_{self.moon}", seat=self.shooter, points=points)
            if self.sun and self.moon is not Moon.NO_SCORE:
                yield Message("sun", seat=self.shooter)
        elif queen_taker is not None:
            yield Message("queen_taken", seat=queen_taker)
        if self.jack_taker is not None and self.moon is not Moon.NO_SCORE:
            yield Message("jack_taken", seat=self.jack_taker)
        for seat, total in enumerate(self.after.totals):
            if total != before.totals[seat] + self.scores[seat]:
                yield Message("halved", seat=seat, target=before.rules.target, total=total)
        if self.after.playing_off:
            yield Message("playing_off", seats=self.after.playing_off)

    def figures(self, before: "Standing", board: Board, seat: int) -> dict[str, int]:
        """What the round adds to a seat's statistics."""
        return {
            "rounds": 1,
            "points": self.scores[seat],
            "queens": int(board.taker_of(QUEEN_OF_SPADES) == seat),
            "moons_shot": int(self.shooter == seat),
            "moons_conceded": int(self.shooter not in (None, seat)),
        }
