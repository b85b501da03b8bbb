"""A match between two computer players. Each deal is replayed with seats swapped to cancel luck."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import lcm
from random import Random

from games.bots.engine.process import EngineError
from games.bots.engine.protocol import request_for
from games.rules import (
    Cards,
    HeartsError,
    IllegalMoveError,
    Opening,
    Phase,
    Round,
    Rules,
    SeatView,
    Standing,
    format_cards,
    opening_standing,
    settle,
)
from games.rules.standing import best_moon_choice

from .players import ArenaError, Player

SIDES = (0, 1)


@dataclass(frozen=True)
class Match:
    """The settings of a match between two computer players: who plays, how often, and the rules."""

    players: tuple[str, str]
    count: int  # of deals, or of whole games; each is played twice
    rules: Rules = field(default_factory=Rules)
    seed: int = 0
    whole_games: bool = False
    timeout: float = 15
    alone: bool = False  # the first player has one side, and then the second has that too

    @property
    def unit(self) -> str:
        return "game" if self.whole_games else "deal"

    @property
    def deals_in_record(self) -> int:
        """The number of deals in each game record that the match saves.

        It is a whole cycle of pass directions and first leaders, since a record must start at round
        1. A chip game's rounds depend on the earlier ones, so each of its records has one deal.
        """
        rules = self.rules
        if self.whole_games or not rules.definition.has_pass:
            return 1
        leaders = rules.seats if rules.opening is Opening.LEFT_OF_DEALER else 1
        return lcm(len(rules.pass_cycle), leaders)

    def side_of(self, seat: int, swap: int) -> int:
        """Return which player (0 or 1) has `seat`. `swap` is 1 in the second play of a deal."""
        is_first_side = seat in self.rules.sides[0]
        if self.alone:
            return int(bool(swap) or not is_first_side)
        return ((not is_first_side if self.rules.partners else seat) + swap) % 2

    def names(self, swap: int) -> list[str]:
        return [self.players[self.side_of(seat, swap)] for seat in range(self.rules.seats)]


@dataclass
class Pair:
    """The results of one deal or game, played twice with the two players' seats swapped.

    `rounds` has an entry for each of the two plays, and the other fields one for each player.
    """

    scores: list[float] = field(default_factory=lambda: [0.0, 0.0])
    moons: list[int] = field(default_factory=lambda: [0, 0])
    seconds: tuple[list[float], ...] = field(default_factory=lambda: ([], []))
    rounds: tuple[list[Round], ...] = field(default_factory=lambda: ([], []))


def play_pair(match: Match, players: Sequence[Player], index: int) -> Pair:
    """Play one deal or game twice, with the players' seats swapped for the second play.

    The result depends only on the seed and the index.
    """
    pair = Pair()
    for swap in SIDES:
        table = _Table(match, players, index, swap, pair)
        scores = list(table.play_game() if match.whole_games else table.play_deal())
        if match.alone:
            side_size = len(match.rules.sides[0])
            pair.scores[swap] = scores[0] * (2 * side_size if match.whole_games else len(scores))
            continue
        for seat, score in enumerate(scores):
            pair.scores[match.side_of(seat, swap)] += score
    return pair


@dataclass
class _Table:
    match: Match
    players: Sequence[Player]
    index: int
    swap: int
    pair: Pair

    def play_deal(self) -> Iterator[float]:
        """Play one deal. Return each seat's change in total, divided by the number of seats."""
        before = replace(
            opening_standing(self.match.rules),
            rounds_played=self.index % self.match.deals_in_record,
        )
        if before.rules.definition.has_pass:  # a cycle of passes may be longer than max_rounds
            before = replace(before, rules=replace(before.rules, max_rounds=None))
        after = self._play_round(before)
        seats = before.rules.seats
        return ((after.totals[seat] - before.totals[seat]) / seats for seat in range(seats))

    def play_game(self) -> Iterator[float]:
        """Play one game, and return each seat's share of the win, halved as it is played twice."""
        standing = opening_standing(self.match.rules)
        while not standing.over:
            standing = self._play_round(standing)
        winners = standing.winners
        return ((seat in winners) / len(winners) / 2 for seat in range(standing.rules.seats))

    def _play_round(self, standing: Standing) -> Standing:
        number = standing.rounds_played + 1
        key = f"{self.match.seed} {self.index} {number}"
        round_ = Round.start(standing.rules, number, standing.rules.deal(Random(key)))
        # A seat has the same generator both ways round, and never the one that dealt.
        rngs = [Random(f"{key} seat {seat}") for seat in range(standing.rules.seats)]
        while round_.phase in (Phase.PASS, Phase.PLAY):
            seat = round_.to_act[0]
            round_ = self._move(round_, SeatView.of(round_, standing, seat), rngs[seat])
        assert round_.board
        if (shooter := round_.board.shooter) is not None:
            self.pair.moons[self.match.side_of(shooter, self.swap)] += 1
            if round_.phase is Phase.MOON:
                round_ = round_.choose_moon(shooter, best_moon_choice(standing, round_))
        self.pair.rounds[self.swap].append(round_)
        return settle(standing, round_).after

    def _move(self, round_: Round, view: SeatView, rng: Random) -> Round:
        side = self.match.side_of(view.seat, self.swap)
        player = self.players[side]
        try:
            started = player.clock()
            cards = player.choose(view, rng)
            if len(view.legal) != 1:
                self.pair.seconds[side].append(player.clock() - started)
            return _apply(round_, view.seat, cards)
        except (ArenaError, EngineError) as error:
            raise ArenaError(
                f"{self.match.unit} {self.index + 1}, seat {view.seat}: {player.name} {error}\n"
                f"The request was: {json.dumps(request_for(view))}"
            ) from None


def _apply(round_: Round, seat: int, cards: Cards) -> Round:
    try:
        if round_.board is None:
            return round_.pass_cards(seat, cards)
        if len(cards) != 1:
            raise IllegalMoveError("Play one card")
        return round_.play(seat, cards[0])
    except HeartsError as error:
        answer = format_cards(cards[: round_.rules.hand_size]) or "no card"
        raise ArenaError(f"answered {answer}, which is illegal: {error}") from None
