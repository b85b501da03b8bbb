"""Card counting: the cards still in other hands, and who is likely to hold each."""

from collections.abc import Collection
from functools import cached_property
from math import prod

from games.rules import Board, Card, Cards, Moon, SeatView, Suit

from .goals import goal_of
from .inference import counted_cards, hand_sizes, possible_cards
from .values import costly_cards, heart_cost


def by_suit(cards: Cards) -> dict[Suit, Cards]:
    return {suit: tuple(card for card in cards if card.suit is suit) for suit in Suit}


def without(cards: Cards, *gone: Card) -> Cards:
    return tuple(card for card in cards if card not in gone)


class Sight:
    """What one seat can see, with the card counts and deductions that computer players use.

    `mine` and `out` are the cards in its own hand and in the other hands, by suit.
    """

    def __init__(self, view: SeatView) -> None:
        self.view, self.seat, self.rules = view, view.seat, view.rules
        # During the pass, an empty table.
        self.board = view.board or Board.replay(view.rules, view.seat)
        self.trick = self.board.trick
        self.mine = by_suit(view.hand)
        self.out = by_suit(view.unseen)
        self.goal = goal_of(view.standing)
        seats = self.rules.seats
        self.others = tuple((view.seat + step) % seats for step in range(1, seats))
        self.still_to_play = self.others[: len(self.others) - len(self.trick.cards)]
        self.side = self.rules.side_of(view.seat)
        self.partner = next((seat for seat in self.side if seat != view.seat), None)
        self.opponents = tuple(seat for seat in self.others if seat not in self.side)
        self.costly, self.heart_cost = costly_cards(self.rules), heart_cost(self.rules)
        self.bonus = tuple(sorted(self.rules.bonus_cards))
        self.costly_out = tuple(card for card in self.costly if card in self.out[card.suit])

    @property
    def moon_pays(self) -> bool:
        """Whether these rules reward shooting the moon."""
        unrewarded = (Moon.SHOOTER_ADDS, Moon.NO_SCORE)
        return self.rules.definition.has_moon and self.rules.moon not in unrewarded

    def higher_out(self, card: Card) -> Cards:
        return tuple(other for other in self.out[card.suit] if other.rank > card.rank)

    def lower_out(self, card: Card) -> Cards:
        return tuple(other for other in self.out[card.suit] if other.rank < card.rank)

    def heads_trick(self, card: Card) -> bool:
        """Whether playing `card` would put this seat ahead in the current trick."""
        trick = self.trick
        return not trick.cards or (card.suit is trick.led and card.rank > trick.best.rank)

    def leading_with(self, card: Card) -> tuple[int, Card]:
        """Return the seat and card that would be winning the trick once `card` is played."""
        return (self.seat, card) if self.heads_trick(card) else (self.trick.winner, self.trick.best)

    def points_with(self, card: Card) -> int:
        """Return the trick's points once `card` is added, bonus cards included."""
        return sum(map(self.rules.value, (*self.trick.cards, card)))

    def penalties_with(self, card: Card) -> Cards:
        """Return the penalty cards that the current trick would hold once `card` is added."""
        return tuple(c for c in (*self.trick.cards, card) if c in self.rules.penalty_cards)

    @cached_property
    def scorers(self) -> tuple[int, ...]:
        """The seats that have taken a penalty card."""
        penalties, taken = self.rules.penalty_cards, self.board.taken
        return tuple(seat for seat, cards in enumerate(taken) if not penalties.isdisjoint(cards))

    @property
    def is_painted(self) -> bool:
        """Whether this seat has taken a heart in the chip game, and so cannot win the pool."""
        return self.goal.clear(self.board) is not None and self.seat in self.scorers

    @property
    def rival_scorer(self) -> int | None:
        """The opponent who may be shooting the moon, with every penalty card so far, or None."""
        rivals = (seat for seat in self.scorers if seat not in self.side)
        return next(filter(self.could_shoot, rivals), None)

    @property
    def moon_is_possible(self) -> bool:
        return not self.scorers or self.could_shoot(self.scorers[0])

    def taken_for_moon(self, seat: int) -> Cards:
        """The scoring cards taken by `seat`, and by its partner if they shoot a moon together."""
        return tuple(card for each in self.rules.moon_side(seat) for card in self.board.taken[each])

    def hearts_taken(self, seat: int) -> int:
        """Count the hearts taken by `seat`, and by its partner if they shoot a moon together."""
        return sum(card.suit is Suit.HEARTS for card in self.taken_for_moon(seat))

    def costly_in(self, suit: Suit | None) -> Cards:
        """Return one suit's costly cards, such as the Q♠, whoever holds them, costliest first."""
        return tuple(card for card in self.costly if card.suit is suit)

    def running_totals(self, taker: int | None = None, points: int = 0) -> list[int]:
        """Return each seat's total score, with its partner's, including this round so far.

        To try out a trick's result, `points` are added to the total of `taker` and its partner.
        """
        taken = [own + points * (seat == taker) for seat, own in enumerate(self.board.points)]
        return [
            total + sum(taken[each] for each in self.rules.side_of(seat))
            for seat, total in enumerate(self.view.standing.totals)
        ]

    def reaches_target(self, total: float) -> bool:
        """Whether a seat's total of `total` points would end the game.

        With the house rule `exact_target`, a total equal to the target score is halved instead.
        """
        return total > self.rules.target if self.rules.exact_target else total >= self.rules.target

    def could_shoot(self, seat: int) -> bool:
        """Whether `seat` can still shoot the moon, as no other side has taken a penalty card."""
        return set(self.scorers).issubset(self.rules.moon_side(seat))

    def spoils_moon(self, card: Card, shooter: int) -> bool:
        """Whether playing `card` is sure to stop `shooter`'s moon, as another takes a penalty."""
        shooters = self.rules.moon_side(shooter)
        rest = [seat for seat in range(self.rules.seats) if seat not in shooters]
        return bool(self.penalties_with(card)) and self.goes_to(card, rest)

    def goes_to(self, card: Card, seats: Collection[int]) -> bool:
        """Whether one of `seats` is sure to win this trick if `card` is played."""
        header, best = self.leading_with(card)
        rivals = (seat for seat in self.still_to_play if seat not in seats)
        return header in seats and not any(self.could_beat(seat, best) for seat in rivals)

    def could_beat(self, seat: int, card: Card) -> bool:
        """Whether `seat` may hold a card of the same suit that is higher than `card`."""
        return not self.possible[seat].isdisjoint(self.higher_out(card))

    @cached_property
    def possible(self) -> dict[int, frozenset[Card]]:
        """For each other seat, the unseen cards that it may still hold."""
        return possible_cards(self.view)

    @cached_property
    def holds(self) -> dict[int, dict[Card, float]]:
        """For each other seat, roughly the chance that it holds each unseen card."""
        sizes = hand_sizes(self.view)
        density = {seat: sizes[seat] / (len(self.possible[seat]) or 1) for seat in self.others}
        chances: dict[int, dict[Card, float]] = {seat: {} for seat in self.others}
        for cards in self.out.values():
            for card in cards:
                weights = [density[seat] * (card in self.possible[seat]) for seat in self.others]
                total = sum(weights) or 1
                for seat, weight in zip(self.others, weights, strict=True):
                    chances[seat][card] = weight / total
        return chances

    def lacks(self, seat: int, cards: Cards) -> float:
        """Roughly the chance that a seat holds none of these unseen cards."""
        holds = self.holds[seat]
        return prod(1 - holds[card] for card in cards)


class ExactSight(Sight):
    """A `Sight` that also counts the size of each hand, so that a "may" in advice is true."""

    @cached_property
    def possible(self) -> dict[int, frozenset[Card]]:
        return counted_cards(self.view)
