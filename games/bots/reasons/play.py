"""`Play`: the certain consequences of playing one card."""

from functools import cached_property

from games.bots.knowledge.certainties import side_loses_trick, takes_trick
from games.bots.knowledge.counting import Sight, without
from games.bots.strategy.outlook import ducks_every_lead, sweeping
from games.rules import Card, Cards, format_cards
from games.rules.messages.message import Message


def for_side(sight: Sight, code: str) -> str:
    """Return the message code `code`, with `_side` appended if this seat has a partner."""
    return code if sight.partner is None else f"{code}_side"


def describing(sight: Sight, cards: Cards) -> dict[str, object]:
    """Return message parameters that describe these cards: their codes and total points."""
    return {"codes": format_cards(cards), "points": sum(map(sight.rules.value, cards))}


def cards_named(said: object) -> Cards:
    """Return the distinct cards among a message's parameters."""
    if isinstance(said, Card):
        return (said,)
    if isinstance(said, Message):
        said = tuple(said.params.values())
    inside = said if isinstance(said, tuple) else ()
    return tuple(dict.fromkeys(card for each in inside for card in cards_named(each)))


class Play:
    """One legal card, and what its seat can prove about playing it now."""

    def __init__(self, sight: Sight, card: Card) -> None:
        self.sight, self.card, self.suit, self.rules = sight, card, card.suit, sight.rules
        self.leads = not sight.trick.cards
        self.discards = not self.leads and card.suit is not sight.trick.led
        self.winner_so_far, self.best = sight.leading_with(card)
        self.trick = (*sight.trick.cards, card)
        self.penalties = sight.penalties_with(card)
        self.cost = sum(map(self.rules.value, self.penalties))
        self.holding = sight.mine[card.suit]
        self.lower, self.higher = len(sight.lower_out(card)), len(sight.higher_out(card))
        takes = takes_trick(sight, card)
        self.takes, self.loses = takes is True, takes is False
        self.side_loses = side_loses_trick(sight, card)
        self.is_costly = card in sight.costly

    def fact(self, code: str, **params: object) -> Message:
        return Message(f"fact_{code}", card=self.card, **params)

    def moon_fact(self, code: str, **params: object) -> Message:
        return self.fact(code, sweeping=sweeping(self.sight), **params)

    def stopping_fact(self, code: str, **params: object) -> Message:
        """Build a message about stopping others' moons, worded for partners if needed."""
        is_shared = len(self.rules.moon_side(self.sight.seat)) > 1
        return self.moon_fact(f"{code}_side" if is_shared else code, **params)

    def equals(self, card: Card) -> bool:
        """Whether `card` is as good as the card played: same suit and value, and none between.

        Only cards that could still win a trick count as lying between them.
        """
        low, high = sorted((self.card, card))
        if card.suit is not self.suit or self.rules.value(low) != self.rules.value(high):
            return False
        trick = self.sight.trick
        rivals = (*self.sight.out[self.suit], *([trick.best] if trick.cards else []))
        return not any(each.suit is self.suit and low < each < high for each in rivals)

    @property
    def is_dangerous(self) -> bool:
        """Whether leads of this card's suit could force the seat to win a trick with it.

        A card below a costly one that is still out is a guard, and no danger.
        """
        if any(map(self.is_guard, self.sight.costly_out)):
            return False
        return not ducks_every_lead(self.holding, self.sight.out[self.suit])

    @property
    def cannot_duck(self) -> bool:
        """Whether the seat follows suit, and all its cards beat those in the trick."""
        return not self.leads and all(map(self.sight.heads_trick, self.holding))

    @property
    def is_low(self) -> bool:
        """Whether at least half of the suit's cards still out beat this one, so that it ducks."""
        return self.higher >= max(self.lower, 1)

    @property
    def is_exit(self) -> bool:
        """Whether leading this card would very likely lose the lead."""
        return self.higher >= max(2 * self.lower, 1) and not self.can_be_ducked

    @property
    def leaves_exit(self) -> "Play | None":
        """The only other card held in this suit, if it is a lower one and an exit card."""
        kept = self.lowest
        return kept if len(self.holding) == 2 and self.is_above(kept) and kept.is_exit else None

    @property
    def is_only_lowest(self) -> bool:
        """Whether this is the hand's only card that is below all of its suit still out."""
        below = [card for card in self.holding if not self.sight.lower_out(card)]
        return below == [self.card]

    @property
    def lowest(self) -> "Play":
        """The lowest card held in this suit, apart from costly ones."""
        return Play(self.sight, min(without(self.holding, *self.sight.costly), default=self.card))

    @property
    def risks_itself(self) -> bool:
        """Whether this is a costly card that could win its own trick."""
        return self.is_costly and not self.loses

    def saves(self, other: "Play") -> "Play | None":
        """Return the suit's lowest card, if playing this and not `other` keeps a better duck."""
        if self.is_costly or other.is_costly:
            return None
        if not self.is_above(other) or self.lower == other.lower:
            return None
        return self.lowest

    def is_above(self, other: "Play") -> bool:
        return self.suit is other.suit and self.card > other.card

    @cached_property
    def taker(self) -> int | None:
        """The seat that wins the trick after this play, or None if a later seat may change that."""
        sight = self.sight
        in_doubt = any(sight.could_beat(seat, self.best) for seat in sight.still_to_play)
        return None if in_doubt else self.winner_so_far

    @property
    def voids_behind(self) -> list[int]:
        """The seats still to play that are known to have none of the suit led."""
        sight, out = self.sight, self.sight.out[self.best.suit]
        return [seat for seat in sight.still_to_play if sight.possible[seat].isdisjoint(out)]

    @property
    def all_may_follow(self) -> bool:
        """Whether every seat still to play may have a card of the suit led."""
        is_enough = len(self.sight.out[self.best.suit]) >= len(self.sight.still_to_play)
        return is_enough and not self.voids_behind

    @property
    def suit_may_return(self) -> bool:
        """Whether another seat may still have a card of this suit to lead after this trick."""
        sight = self.sight
        must_follow = () if self.discards else sight.still_to_play
        return any(
            len(sight.possible[seat].intersection(sight.out[self.suit])) > (seat in must_follow)
            for seat in sight.others
        )

    @property
    def can_be_ducked(self) -> bool:
        """Whether every seat that could beat a lead of this card is known to hold a lower one."""
        sight = self.sight
        holders = [
            [seat for seat in sight.others if card in sight.possible[seat]]
            for card in sight.lower_out(self.card)
        ]
        beaters = (seat for seat in sight.others if sight.could_beat(seat, self.card))
        return all([seat] in holders for seat in beaters)

    @property
    def could_cost_more(self) -> bool:
        """Whether enough points are still out for this card to win a costlier trick later."""
        values = sorted(map(self.rules.value, self.sight.view.unseen), reverse=True)
        return self.rules.value(self.card) + sum(values[: len(self.sight.others)]) > self.cost

    @property
    def void_opponents(self) -> list[int]:
        """The opponents still to play in this trick who are known to lack the suit led."""
        return [seat for seat in self.voids_behind if seat != self.sight.partner]

    def could_catch(self, card: Card) -> bool:
        """Whether the card played outranks `card`, of the same suit, which another seat holds."""
        return card in self.sight.out[self.suit] and self.card > card

    def is_guard(self, costly: Card) -> bool:
        """Whether the card played protects `costly`: it is lower in that suit, and not costly."""
        return self.suit is costly.suit and self.card < costly and not self.is_costly

    def holders_behind(self, card: Card) -> list[int]:
        """Return the seats yet to play in this trick that may hold `card`."""
        return [seat for seat in self.sight.still_to_play if card in self.sight.possible[seat]]

    def passed_to(self, card: Card) -> int | None:
        """Return the seat to which this seat passed `card`, if that seat still holds it."""
        view = self.sight.view
        return view.passes_to if card in self.sight.out[card.suit] and card in view.passed else None

    def guarded(self, costly: Card) -> Card | None:
        """Return the high card in hand that lower cards of its suit must protect, or None.

        That is the costly card itself, or else the lowest card that could win a trick containing
        it.
        """
        high = [card for card in self.sight.mine[costly.suit] if card.rank >= costly.rank]
        out = self.sight.out[costly.suit]
        return min(high) if high and out and costly in (*out, *high) else None
