"""The public state of a round's play (tricks, cards taken), and the legality of each card."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from .cards import HEARTS, Card, Cards, Suit
from .messages.message import Message
from .options import Rules


class Trick(NamedTuple):
    """The cards of one trick in the order played, at a table of `seats`."""

    leader: int
    cards: Cards
    seats: int

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def best(self) -> Card:
        """The highest card of the suit led, which is winning the trick so far."""
        led = self.led
        return max(card for card in self.cards if card.suit is led)

    @property
    def winner(self) -> int:
        return (self.leader + self.cards.index(self.best)) % self.seats

    def by_seat(self) -> Iterator[tuple[int, Card]]:
        leader, seats = self.leader, self.seats
        return (((leader + place) % seats, card) for place, card in enumerate(self.cards))


@dataclass(frozen=True, slots=True)
class Board:
    """The cards played so far in a round. It holds no hands, so every seat may see it."""

    rules: Rules
    trick: Trick  # the one in progress, which may still be empty
    tricks: tuple[Trick, ...]
    taken: tuple[Cards, ...]  # each seat's scoring cards
    hearts_broken: bool = False

    @classmethod
    def replay(cls, rules: Rules, opener: int, plays: Cards = ()) -> "Board":
        """Return the board after `plays`, the first led by `opener`. Legality is not checked."""
        board = cls(rules, Trick(opener, (), rules.seats), (), ((),) * rules.seats)
        for card in plays:
            board = board.after(card)
        return board

    def after(self, card: Card) -> Self:
        """Return the board after the seat to move plays `card`. `objection` checks legality."""
        rules = self.rules
        trick = Trick(self.trick.leader, (*self.trick.cards, card), rules.seats)
        broken = self.hearts_broken or card in rules.heart_breakers
        if len(trick.cards) < rules.seats:
            return type(self)(rules, trick, self.tricks, self.taken, broken)
        winner = trick.winner
        taken = list(self.taken)
        taken[winner] += tuple(card for card in trick.cards if card in rules.scoring_cards)
        following = Trick(winner, (), rules.seats)
        return type(self)(rules, following, (*self.tricks, trick), tuple(taken), broken)

    def objection(self, hand: Cards, card: Card) -> Message | None:
        """Return a message on why the seat to move may not play `card`, or None if it is legal."""
        if card not in hand:
            return Message("not_held", card=card)
        led = self.trick.led
        if led is None:
            return self._lead_objection(hand, card)
        if card.suit is led:
            return None
        if any(held.suit is led for held in hand):
            return Message("must_follow", suit=led)
        penalties = self.rules.penalty_cards
        protected = not self.tricks and not self.rules.first_trick_points
        if protected and card in penalties and not penalties.issuperset(hand):
            if card in HEARTS and penalties >= HEARTS:
                return Message("heart_on_first_trick")
            return Message("card_on_first_trick", card=card)
        return None

    def _lead_objection(self, hand: Cards, card: Card) -> Message | None:
        rules = self.rules
        if not self.tricks and rules.first_leader(1) is None:
            opening = rules.opening_card
            return None if card is opening else Message("must_open", card=opening)
        hearts_barred = not (self.hearts_broken or rules.lead_hearts_any_time)
        if hearts_barred and card in HEARTS and not HEARTS.issuperset(hand):
            return Message("hearts_not_broken")
        if self.tricks or rules.first_trick_points or card not in rules.penalty_cards:
            return None
        leads = (hearts_barred and set(hand) - HEARTS) or set(hand)
        return None if leads <= rules.penalty_cards else Message("card_on_first_trick", card=card)

    def legal(self, hand: Cards) -> Cards:
        return tuple(card for card in hand if self.objection(hand, card) is None)

    @property
    def to_move(self) -> int:
        return (self.trick.leader + len(self.trick.cards)) % self.rules.seats

    @property
    def opener(self) -> int:
        return (self.tricks[0] if self.tricks else self.trick).leader

    @property
    def plays(self) -> Cards:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def cards_played(self) -> int:
        return self.rules.seats * len(self.tricks) + len(self.trick.cards)

    @property
    def finished(self) -> bool:
        """Whether play is over: all scoring cards are taken, and no sun can still be shot."""
        if sum(map(len, self.taken)) < len(self.rules.scoring_cards):
            return False
        return self.sweeper is None or len(self.tricks) == self.rules.hand_size

    @property
    def sweeper(self) -> int | None:
        """The seat on lead, if it may yet shoot the sun by taking every trick; otherwise None.

        Its partner's tricks count too, where partners shoot the moon together.
        """
        if not (self.rules.sun and self.rules.definition.has_moon and self.tricks):
            return None
        taker = self.trick.leader
        side = self.rules.moon_side(taker)
        return taker if all(trick.leader in side for trick in self.tricks[1:]) else None

    @property
    def points(self) -> tuple[int, ...]:
        """Each seat's points taken, before any moon is scored. In Chip pool, its hearts."""
        return tuple(sum(map(self.rules.value, cards)) for cards in self.taken)

    @property
    def shooter(self) -> int | None:
        """The seat that shot the moon, or None. Of partners, the one with the last penalty card."""
        penalties = self.rules.penalty_cards
        takers = [seat for seat, cards in enumerate(self.taken) if not penalties.isdisjoint(cards)]
        if not takers or not set(takers).issubset(self.rules.moon_side(takers[0])):
            return None
        if not penalties.issubset(card for seat in takers for card in self.taken[seat]):
            return None
        costly = (trick for trick in reversed(self.tricks) if not penalties.isdisjoint(trick.cards))
        return next((trick.winner for trick in costly), takers[0])

    def taker_of(self, card: Card) -> int | None:
        """The seat that has taken this scoring card."""
        return next((seat for seat, taken in enumerate(self.taken) if card in taken), None)

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """The suits that each seat has failed to follow."""
        shown: list[set[Suit]] = [set() for _ in self.taken]
        for trick in (*self.tricks, self.trick):
            for seat, card in trick.by_seat():
                if card.suit is not trick.led:
                    shown[seat].add(trick.cards[0].suit)
        return tuple(map(frozenset, shown))
