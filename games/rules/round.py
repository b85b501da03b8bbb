"""One round, with every hand. A move returns a new `Round`, or raises an error if illegal."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from .board import Board
from .cards import Card, Cards
from .errors import IllegalMoveError, MalformedError
from .keys import MOON_CHOICES, Direction, Moon
from .messages.message import Message
from .options import Rules

PASS_SIZE = 3


class Phase(StrEnum):
    PASS = "pass"  # noqa: S105
    PLAY = "play"
    MOON = "moon"
    SCORE = "score"


@dataclass(frozen=True, slots=True)
class Round:
    rules: Rules
    number: int
    dealt: tuple[Cards, ...]
    hands: tuple[Cards, ...]  # held now; a pass moves only when all are made
    passes: tuple[Cards, ...]
    board: Board | None = None  # None until the pass is over
    moon_choice: Moon | None = None

    @classmethod
    def start(cls, rules: Rules, number: int, dealt: Iterable[Iterable[Card]]) -> Self:
        hands = tuple(tuple(sorted(hand)) for hand in dealt)
        _check_deal(rules, hands)
        board = None if rules.direction(number) else _opening_board(rules, number, hands)
        return cls(rules, number, hands, hands, ((),) * rules.seats, board)

    @property
    def direction(self) -> Direction:
        return self.rules.direction(self.number)

    @property
    def phase(self) -> Phase:
        if self.board is None:
            return Phase.PASS
        if not self.board.finished:
            return Phase.PLAY
        undecided = self.rules.moon is Moon.SHOOTER_CHOOSES and self.moon_choice is None
        if undecided and self.rules.definition.has_moon and self.board.shooter is not None:
            return Phase.MOON
        return Phase.SCORE

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that must move next: all that have yet to pass, or the one to play."""
        if self.board is None:
            return tuple(seat for seat, passed in enumerate(self.passes) if not passed)
        if self.phase is Phase.PLAY:
            return (self.board.to_move,)
        shooter = self.board.shooter
        return (shooter,) if self.phase is Phase.MOON and shooter is not None else ()

    @property
    def legal(self) -> Cards:
        """The cards that the seat to move may play."""
        if self.board is None or self.board.finished:
            return ()
        return self.board.legal(self.hands[self.board.to_move])

    def received(self, seat: int) -> Cards:
        return self.passes[self.giver(seat)] if self.board else ()

    def giver(self, seat: int) -> int:
        """Return the seat that passes its cards to `seat` in this round."""
        return (seat - self.rules.pass_offset(self.number)) % self.rules.seats

    def pass_cards(self, seat: int, cards: Iterable[Card]) -> Self:
        picked = tuple(sorted(cards))
        if self.board is not None:
            raise IllegalMoveError(Message("pass_over" if self.direction else "no_pass"))
        if self.passes[seat]:
            raise IllegalMoveError(Message("already_passed"))
        if len(picked) != PASS_SIZE or len(set(picked)) != PASS_SIZE:
            raise IllegalMoveError(Message("pick_three"))
        for card in picked:
            if card not in self.hands[seat]:
                raise IllegalMoveError(Message("not_held", card=card))
        passes = (*self.passes[:seat], picked, *self.passes[seat + 1 :])
        if not all(passes):
            return replace(self, passes=passes)
        hands = tuple(
            tuple(sorted({*hand, *passes[self.giver(holder)]} - {*passes[holder]}))
            for holder, hand in enumerate(self.hands)
        )
        return replace(
            self, passes=passes, hands=hands, board=_opening_board(self.rules, self.number, hands)
        )

    def play(self, seat: int, card: Card) -> Self:
        if self.board is None:
            raise IllegalMoveError(Message("still_passing"))
        if self.board.finished:
            raise IllegalMoveError(Message("round_over"))
        if seat != self.board.to_move:
            raise IllegalMoveError(Message("not_your_turn"))
        hand = self.hands[seat]
        if objection := self.board.objection(hand, card):
            raise IllegalMoveError(objection)
        place = hand.index(card)
        hands = (*self.hands[:seat], hand[:place] + hand[place + 1 :], *self.hands[seat + 1 :])
        board = self.board.after(card)
        return type(self)(self.rules, self.number, self.dealt, hands, self.passes, board)

    def choose_moon(self, seat: int, choice: Moon) -> Self:
        if self.phase is not Phase.MOON:
            raise IllegalMoveError(Message("no_moon"))
        if seat not in self.to_act:
            raise IllegalMoveError(Message("not_the_shooter"))
        if choice not in MOON_CHOICES:
            raise IllegalMoveError(Message("moon_choices"))
        return replace(self, moon_choice=choice)

    def rewound(self, cards_played: int) -> Self:
        """Return this round as it was after `cards_played` cards; if negative, before the pass."""
        if cards_played < 0:
            return self.start(self.rules, self.number, self.dealt)
        if self.board is None:
            return self
        hands = [list(hand) for hand in self.hands]
        plays = [play for t in (*self.board.tricks, self.board.trick) for play in t.by_seat()]
        for seat, card in plays[cards_played:]:
            hands[seat].append(card)
        return replace(
            self,
            hands=tuple(tuple(sorted(hand)) for hand in hands),
            board=Board.replay(self.rules, self.board.opener, self.board.plays[:cards_played]),
            moon_choice=None,
        )

    @property
    def leader_takes_the_rest(self) -> bool:
        """Whether the seat on lead wins every remaining trick, however the cards are played."""
        if self.board is None or self.board.finished or self.board.trick.cards:
            return False
        leader = self.board.to_move
        return not any(
            other.suit is own.suit and other.rank > own.rank
            for own in self.hands[leader]
            for seat, hand in enumerate(self.hands)
            if seat != leader
            for other in hand
        )


def _opening_board(rules: Rules, number: int, hands: tuple[Cards, ...]) -> Board:
    if (opener := rules.first_leader(number)) is None:
        opener = next(seat for seat, hand in enumerate(hands) if rules.opening_card in hand)
    return Board.replay(rules, opener)


def _check_deal(rules: Rules, hands: tuple[Cards, ...]) -> None:
    if len(hands) != rules.seats:
        raise MalformedError(Message("hand_count", wanted=rules.seats, given=len(hands)))
    for seat, hand in enumerate(hands):
        if len(hand) != rules.hand_size:
            sizes = {"wanted": rules.hand_size, "given": len(hand)}
            raise MalformedError(Message("hand_size", number=seat, **sizes))
        if strays := [card for card in hand if card in rules.left_out]:
            facts = {"code": strays[0].code, "count": rules.seats}
            raise MalformedError(Message("not_in_deck", number=seat, **facts))
    card, times = Counter(card for hand in hands for card in hand).most_common(1)[0]
    if times > 1:
        first, *others = (seat for seat, hand in enumerate(hands) if card in hand)
        if others:
            raise MalformedError(
                Message("dealt_twice", code=card.code, first=first, second=others[0])
            )
        raise MalformedError(Message("dealt_twice_to_one", code=card.code, first=first))
