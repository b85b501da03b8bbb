"""Lazy loading of a game's finished rounds. A round in play is never loaded."""

from functools import cached_property
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from games import rules
from games.bots.review.judging import THE_PASS, position
from games.models import Chooser, Game, MoveKind
from games.services.core.reading import Replayed, replay

LONG_GAME = 50  # rounds
STANDINGS_KEPT = 30_000


class FinishedRound(NamedTuple):
    round: rules.Round
    standing: rules.Standing  # before it
    choosers: tuple[dict[int, str], ...]  # for each seat, by position, without moves taken back

    @property
    def result(self) -> rules.Result:
        return rules.settle(self.standing, self.round)

    def view(self, seat: int, at: int) -> rules.SeatView:
        """Return what the seat could see before card number `at` of the round, or the pass."""
        return rules.SeatView.of(position(self.round, at), self.standing, seat)


class FinishedRounds:
    """A game's finished rounds, each loaded and replayed on demand."""

    def __init__(self, game: Game) -> None:
        self.game = game
        is_long = game.round_number > LONG_GAME and not game.is_open
        # Before round 1, and after each round.
        self.standings = _cached_standings(game) if is_long else _standings(game)
        self._loaded: dict[int, FinishedRound] = {}

    def __len__(self) -> int:
        return len(self.standings) - 1

    def replayed(self, numbers: range) -> list[Replayed]:
        rows = self.game.rounds.filter(
            number__gte=numbers.start, number__lt=numbers.stop, finished_at__isnull=False
        )
        return replay(self.game, list(rows), self.standings[numbers.start - 1])

    def round(self, number: int) -> FinishedRound:
        if number not in self._loaded:
            found = self.replayed(range(number, number + 1)) if 1 <= number <= len(self) else []
            if not found or found[0].result is None:
                raise IndexError(f"round {number} is not finished")
            (played,) = found
            self._loaded[number] = FinishedRound(played.round, played.standing, _choosers(played))
        return self._loaded[number]

    def decider(self, seat: int) -> Chooser:
        """Return whose moves a review judges for this seat: a person's, a computer's or copied."""
        if self.game.policy.uploaded:
            return Chooser.COPY
        return Chooser.PERSON if seat in self._people_seats else Chooser.COMPUTER

    @cached_property
    def _people_seats(self) -> set[int]:
        return set(self.game.participants.values_list("seat", flat=True))


def _standings(game: Game) -> list[rules.Standing]:
    standings = [rules.opening_standing(game.rules)]
    finished = game.rounds.filter(finished_at__isnull=False)
    for result in finished.values_list("result", flat=True).iterator(LONG_GAME):
        assert result is not None
        standings.append(standings[-1].after(result))
    return standings


@cached(
    LRUCache(STANDINGS_KEPT, getsizeof=len),
    key=lambda game: (game.token, game.version),
    lock=Lock(),
)
def _cached_standings(game: Game) -> list[rules.Standing]:
    return _standings(game)


def _choosers(played: Replayed) -> tuple[dict[int, str], ...]:
    passes = [(THE_PASS, move) for move in played.moves if move.kind == MoveKind.PASS]
    plays = []
    for move in played.moves:
        if move.kind == MoveKind.PLAY:
            plays.append(move)
        elif move.kind == MoveKind.TAKE_BACK:
            del plays[max(int(move.value), 0) :]
    return tuple(
        {at: move.chooser for at, move in (*passes, *enumerate(plays)) if move.seat == seat}
        for seat in range(played.round.rules.seats)
    )
