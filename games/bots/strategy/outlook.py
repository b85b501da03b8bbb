"""`Outlook`, from which a strategy is chosen, and `Strategy`, the result."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.estimates import Estimate
from games.bots.knowledge.certainties import takes_trick
from games.bots.knowledge.counting import Sight, by_suit, without
from games.rules import Card, Cards
from games.rules.messages.message import Message


class Strategy(NamedTuple):
    aim: Message  # a few words, such as "make a void"
    grounds: Message | None = None  # a fact about the hand, true at this turn

    @property
    def in_full(self) -> Message:
        if self.grounds is None:
            return Message("strategy_alone", aim=self.aim)
        return Message("why_strategy", aim=self.aim, fact=self.grounds)


class Outlook:
    """A seat's view at its turn, with the estimates of its cards. `own` is the advised one's."""

    def __init__(self, sight: Sight, own: Estimate, estimates: Sequence[Estimate]) -> None:
        self.sight, self.own, self.estimates = sight, own, estimates
        self.card, self.leads = own.cards[0], not sight.trick.cards
        self.takes = takes_trick(sight, self.card)
        self.kept = by_suit(without(sight.view.hand, self.card))


def sweeping(sight: Sight) -> Message:
    """Return a message with this variant's phrase for taking every penalty card."""
    return Message("sweeping_hearts" if sight.goal.sweep == "jack" else "sweeping_moon")


def named(cards: Cards) -> tuple[Message, ...]:
    return tuple(Message("the_card", card=card) for card in cards)


def ducks_every_lead(mine: Cards, out: Cards) -> bool:
    """Whether a holding can play under every lead of its suit, whichever cards are led."""
    return all(own < led for own, led in zip(sorted(mine), sorted(out), strict=False))


def guards(sight: Sight, cards: Cards, costly: Card) -> Cards:
    """Return those of `cards` that can be played in place of `costly` when its suit is led.

    A higher card is one only while `costly` is among `cards`, since it could otherwise catch it.
    """
    suit = (card for card in without(cards, *sight.costly) if card.suit is costly.suit)
    return tuple(card for card in suit if card < costly or costly in cards)
