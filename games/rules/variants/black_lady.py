"""Scoring for points, as in Black Lady: card values, the moon, and the totals."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from games.rules.board import Board
from games.rules.cards import QUEEN_OF_SPADES, Card
from games.rules.keys import MOON_CHOICES, Moon, Ties
from games.rules.messages.message import Message
from games.rules.options import Rules
from games.rules.places import first_placed, rank_seats

from .totals import HasTotals

_MOON_SIGNS = {  # times the moon's points: the shooter's score, and each other side's
    Moon.OTHERS_ADD: (0, 1),
    Moon.SHOOTER_SUBTRACTS: (-1, 0),
    Moon.SHOOTER_ADDS: (1, 0),
}


@dataclass(frozen=True, slots=True)
class Scoreboard:
    """The state of a game for points between two rounds: the totals and the rounds played."""

    rules: Rules
    rounds_played: int = 0
    totals: tuple[int, ...] = ()  # by default, 0 for each seat

    def __post_init__(self) -> None:
        object.__setattr__(self, "totals", self.totals or (0,) * self.rules.seats)

    @property
    def totals_in_play(self) -> tuple[int, ...]:
        """The totals to show while the next round is played."""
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
        """The seats tied for first place, if that tie keeps the game going past its target."""
        rules = self.rules
        if rules.ties is Ties.SHARE or max(self.totals) < rules.target:
            return ()
        leaders = first_placed(self.places)
        is_tie = len(leaders) > len(rules.side_of(leaders[0]))
        return leaders if is_tie and self.rounds_played != rules.max_rounds else ()

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's finishing place by total, from 1. Partners share their team's place."""
        sides = self.rules.sides
        places = rank_seats([(self.totals[side[0]],) for side in sides])
        return tuple(places[sides.index(self.rules.side_of(s))] for s in range(self.rules.seats))

    @property
    def winners(self) -> tuple[int, ...]:
        return first_placed(self.places) if self.over else ()

    def settle(self, board: Board, moon_choice: Moon | None = None) -> "PointsResult":
        rules = self.rules
        shooter = board.shooter if rules.definition.has_moon else None
        moon = None if shooter is None else moon_choice or rules.moon
        sun = shooter is not None and board.sweeper in rules.side_of(shooter)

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
        return PointsResult(scores, shooter, moon, self.after({"totals": totals}), sun)

    def after(self, stored: Mapping[str, Any]) -> Self:
        """Return the scoreboard after one more round, given that round's result as stored JSON."""
        return replace(self, rounds_played=self.rounds_played + 1, totals=(*stored["totals"],))

    def is_foregone(self, board: Board) -> bool:
        """Return False: a round for points is never decided while scoring cards are still out."""
        return False

    def opening_events(self) -> Iterator[Message]:
        return iter(())

    def why_over(self) -> Message:
        target = self.rules.target
        if reached := tuple(seat for seat, total in enumerate(self.totals) if total >= target):
            return Message("target_reached", seats=reached, target=target)
        return Message("lowest_after_rounds", count=self.rounds_played)

    def best_moon_choice(self, board: Board) -> Moon:
        """Return the way to score a moon that is best for the shooter.

        It avoids ending a game that the shooter would lose. Where the two ways are otherwise equal,
        it adds points to the others only if the shooter would then lead.
        """
        side = self.rules.side_of(board.shooter or 0)

        def appeal(choice: Moon) -> tuple[int, int, bool]:
            after = self.settle(board, choice).after
            own = after.totals[side[0]]
            others = [total for seat, total in enumerate(after.totals) if seat not in side]
            leads = own <= min(others)
            verdict = after.over * (1 if leads else -1)
            # The gap is the same either way, unless a total is halved.
            return verdict, min(others) - own, leads == (choice is Moon.OTHERS_ADD)

        return max(MOON_CHOICES, key=appeal)


@dataclass(frozen=True, slots=True)
class PointsResult:
    """One round's scores in a game for points, and the scoreboard after it."""

    scores: tuple[int, ...]
    shooter: int | None
    moon: Moon | None  # how the moon was scored
    after: Scoreboard
    sun: bool = False  # the shooter took every trick, and the moon counts twice

    def to_dict(self) -> dict[str, object]:
        return {"scores": list(self.scores), "totals": list(self.after.totals)}

    def changes(self, before: HasTotals) -> tuple[int, ...]:
        return self.scores

    def events(self, before: HasTotals, board: Board) -> Iterator[Message]:
        """The events that explain the round's scores."""
        rules = board.rules
        if self.moon:
            points = rules.moon_points * (1 + self.sun)
            yield Message(f"moon_{self.moon}", seat=self.shooter, points=points)
            if self.sun and self.moon is not Moon.NO_SCORE:
                yield Message("sun", seat=self.shooter)
        else:
            yield from _special_cards_taken("penalty_taken", board, rules.penalty_cards)
        if self.moon is not Moon.NO_SCORE:
            yield from _special_cards_taken("bonus_taken", board, rules.bonus_cards)
        for seat, total in enumerate(self.after.totals):
            if total != before.totals[seat] + self.scores[seat]:
                yield Message("halved", seat=seat, target=rules.target, total=total)
        if self.after.playing_off:
            yield Message("playing_off", seats=self.after.playing_off)

    def figures(self, before: HasTotals, board: Board, seat: int) -> dict[str, int]:
        """Return what the round adds to a seat's statistics, such as its points and moons."""
        return {
            "rounds": 1,
            "points": self.scores[seat],
            "queens": int(board.taker_of(QUEEN_OF_SPADES) == seat),
            "moons_shot": int(self.shooter in board.rules.moon_side(seat)),
            "moons_conceded": int(self.shooter not in (None, *board.rules.side_of(seat))),
        }


def _special_cards_taken(code: str, board: Board, among: frozenset[Card]) -> Iterator[Message]:
    for card in board.rules.special_cards:
        if card in among and (seat := board.taker_of(card)) is not None:
            yield Message(code, seat=seat, card=card, count=board.rules.value(card))
