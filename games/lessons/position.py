"""A lesson, and the positions in it. The learner always has seat 0 at a table of four."""

from dataclasses import dataclass
from functools import cached_property

from django_stubs_ext import StrOrPromise

from games.rules import (
    Board,
    Card,
    Cards,
    Round,
    Rules,
    Scoreboard,
    SeatView,
    Standing,
    opening_standing,
    parse_cards,
)

from .titles import TITLES

LEARNER = 0
WITH_A_PASS = Rules()
NO_PASS = Rules.from_dict({"passing": "none"})
PARTNERS = Rules.from_dict({"passing": "none", "partners": True})
CHIPS = Rules.from_dict({"variant": "traditional"})


@dataclass(frozen=True, eq=False)
class Position:
    """One decision: a card to play, or the third card of a pass.

    Its sentences name cards as `Q♠` or `10♥`, in every language.
    """

    hands: tuple[str, str, str, str]  # as held now, clockwise from the learner's
    right: str  # every card that is accepted, the best first
    why: StrOrPromise  # said after a right answer
    advice: StrOrPromise = ""  # said before the answer; a position of the test has none
    played: str = ""  # the round so far
    passing: str = ""  # the two cards of a pass that are chosen already
    then: str = ""  # cards that their holders prefer when the round is played out
    totals: tuple[int, ...] = ()  # before this round, if the game's score matters
    rules: Rules = NO_PASS

    @cached_property
    def standing(self) -> Standing:
        if self.totals:
            return Scoreboard(self.rules, rounds_played=8, totals=self.totals)
        return opening_standing(self.rules)

    @cached_property
    def round(self) -> Round:
        """The round up to the learner's decision. Replaying it checks that every card is legal."""
        played, dealt = parse_cards(self.played), [[*parse_cards(hand)] for hand in self.hands]
        opener = (LEARNER - Board.replay(self.rules, 0, played).to_move) % self.rules.seats
        board = Board.replay(self.rules, opener, played)
        plays = [play for trick in (*board.tricks, board.trick) for play in trick.by_seat()]
        for seat, card in plays:
            dealt[seat].append(card)
        round_ = Round.start(self.rules, self.standing.rounds_played + 1, dealt)
        for seat, card in plays:
            round_ = round_.play(seat, card)
        return round_

    @property
    def view(self) -> SeatView:
        return SeatView.of(self.round, self.standing, LEARNER)

    @property
    def given(self) -> Cards:
        return tuple(parse_cards(self.passing))

    @property
    def choices(self) -> Cards:
        view = self.view
        return view.legal or tuple(card for card in view.hand if card not in self.given)

    @property
    def accepted(self) -> Cards:
        return tuple(parse_cards(self.right))

    def after(self, card: Card) -> Round:
        """Return the round after the learner's answer. Raises `IllegalMoveError` if illegal."""
        if self.passing:
            return self.round.pass_cards(LEARNER, (*self.given, card))
        return self.round.play(LEARNER, card)


@dataclass(frozen=True, eq=False)
class Lesson:
    """Positions that are taught with advice, and then a test of positions without it."""

    slug: str
    summary: StrOrPromise
    taught: tuple[Position, ...]
    test: tuple[Position, ...]
    theme: str = ""  # of the puzzles that practise it
    has_counter: bool = True  # shows the cards still out

    @property
    def title(self) -> StrOrPromise:
        return TITLES[self.slug]

    @property
    def positions(self) -> tuple[Position, ...]:
        return (*self.taught, *self.test)
