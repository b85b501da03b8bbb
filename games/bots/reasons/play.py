"""What is certain about playing one card."""

from functools import cached_property

from games.bots.knowledge.certainties import takes_trick
from games.bots.knowledge.counting import Sight
from games.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit
from games.rules.messages.message import Message


def sweeping(sight: Sight) -> Message:
    return Message("sweeping_hearts" if sight.goal.sweep == "jack" else "sweeping_moon")


class Play:
    def __init__(self, sight: Sight, card: Card) -> None:
        self.sight, self.card, self.suit, self.rules = sight, card, card.suit, sight.rules
        self.leads = not sight.trick.cards
        self.discards = not self.leads and card.suit is not sight.trick.led
        self.header, self.best = sight.leading_with(card)
        self.trick = (*sight.trick.cards, card)
        self.penalties = sight.penalties_with(card)
        self.cost = sum(map(self.rules.value, self.penalties))
        self.holding = sight.mine[card.suit]
        self.lower, self.higher = len(sight.lower_out(card)), len(sight.higher_out(card))
        takes = takes_trick(sight, card)
        self.takes, self.loses = takes is True, takes is False
        self.is_queen = card is QUEEN_OF_SPADES and sight.queen_counts
        self.is_jack = card is JACK_OF_DIAMONDS and sight.jack_counts
        self.is_low_spade = card.suit is Suit.SPADES and card < QUEEN_OF_SPADES
        self.could_catch_queen = (
            sight.queen_out and card.suit is Suit.SPADES and card > QUEEN_OF_SPADES
        )

    def fact(self, code: str, **params: object) -> Message:
        return Message(f"fact_{code}", card=self.card, **params)

    def moon_fact(self, code: str, **params: object) -> Message:
        return self.fact(code, sweeping=sweeping(self.sight), **params)

    def equals(self, card: Card) -> bool:
        """It scores the same, and no card that still matters lies between the two."""
        low, high = sorted((self.card, card))
        if card.suit is not self.suit or self.rules.value(low) != self.rules.value(high):
            return False
        trick = self.sight.trick
        rivals = (*self.sight.out[self.suit], *([trick.best] if trick.cards else []))
        return not any(each.suit is self.suit and low < each < high for each in rivals)

    def is_above(self, other: "Play") -> bool:
        return self.suit is other.suit and self.card > other.card

    @cached_property
    def taker(self) -> int | None:
        """Who takes the trick, if no seat still to play can change that."""
        sight = self.sight
        in_doubt = any(sight.could_beat(seat, self.best) for seat in sight.still_to_play)
        return None if in_doubt else self.header

    @property
    def voids_behind(self) -> list[int]:
        """The seats still to play that have shown they have none of the suit led."""
        voids = self.sight.board.voids
        return [seat for seat in self.sight.still_to_play if self.best.suit in voids[seat]]

    @property
    def queens_behind(self) -> list[int]:
        """The seats still to play that may hold the queen."""
        sight = self.sight
        behind = sight.still_to_play if sight.queen_out else ()
        return [seat for seat in behind if QUEEN_OF_SPADES in sight.possible[seat]]

    @property
    def queen_passed_to(self) -> int | None:
        view = self.sight.view
        return view.passes_to if self.sight.queen_out and QUEEN_OF_SPADES in view.passed else None

    @property
    def guarded(self) -> Card | None:
        """The spade in hand that the low ones protect from the queen's points."""
        sight = self.sight
        high = [card for card in sight.mine[Suit.SPADES] if card.rank >= QUEEN_OF_SPADES.rank]
        at_stake = sight.queen_out or (sight.queen_counts and QUEEN_OF_SPADES in high)
        return min(high) if high and at_stake and sight.out[Suit.SPADES] else None
