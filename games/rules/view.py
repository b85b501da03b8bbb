"""One seat's view of a round, without the other hands. Pages, computers and hints get this."""

from dataclasses import dataclass
from typing import Self

from .board import Board
from .cards import Cards
from .keys import Direction
from .options import Rules
from .round import Round
from .standing import Standing


@dataclass(frozen=True, slots=True)
class SeatView:
    standing: Standing  # before this round, and in Chip pool before its ante
    seat: int
    hand: Cards
    passed: Cards = ()
    received: Cards = ()
    board: Board | None = None  # None during the pass

    @classmethod
    def of(cls, round_: Round, standing: Standing, seat: int) -> Self:
        hand, passed = round_.hands[seat], round_.passes[seat]
        return cls(standing, seat, hand, passed, round_.received(seat), round_.board)

    @property
    def rules(self) -> Rules:
        return self.standing.rules

    @property
    def round_number(self) -> int:
        return self.standing.rounds_played + 1

    @property
    def direction(self) -> Direction:
        return self.rules.direction(self.round_number)

    @property
    def passes_to(self) -> int:
        return (self.seat + self.rules.pass_offset(self.round_number)) % self.rules.seats

    @property
    def receives_from(self) -> int:
        return (self.seat - self.rules.pass_offset(self.round_number)) % self.rules.seats

    @property
    def legal(self) -> Cards:
        """The cards that this seat may play now: none unless it is its turn."""
        if self.board is None or self.board.finished or self.board.to_move != self.seat:
            return ()
        return self.board.legal(self.hand)

    @property
    def unseen(self) -> Cards:
        """The cards still in the other hands."""
        seen = {*self.hand, *(self.board.plays if self.board else ())}
        return tuple(card for card in self.rules.deck if card not in seen)
