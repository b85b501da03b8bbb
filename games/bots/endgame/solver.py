"""An exact alpha-beta solver for the last tricks of a round, in which hands may be hidden.

A hidden hand is the mask of the cards that it may hold. Its seat may play any of them, as long as
some deal still fits every play. One search thus covers all the deals, and the seat to move at the
root never acts on a card that it has not seen. The first trick's rules do not apply this late.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, reduce
from itertools import groupby
from math import inf, nextafter
from operator import or_

from games.rules import DECK, HEARTS, Board, Card

Masks = tuple[int, ...]
"""A bit mask of `Card.index` for each seat."""
Cost = Callable[[Masks, bool], tuple[float, float]]
"""Bounds on the round's result, given the scoring cards taken and whether the side is sure to take
no more. They must be equal once every scoring card is taken."""


def bitset(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


_SUIT = {1 << card.index: bitset(c for c in DECK if c.suit is card.suit) for card in DECK}
_SUITS, _HEARTS = sorted(set(_SUIT.values())), bitset(HEARTS)


class BudgetSpentError(Exception):
    """The solver has visited as many positions as its budget allows."""


@dataclass
class Budget:
    """The positions that may still be visited. Unlike a time limit, it gives repeatable answers."""

    positions: int


class Solver:
    """Finds the lowest cost that `friends` can make sure of, when the other seats oppose them.

    `hands` has the cards that each seat may hold, and `sizes` how many it does hold.
    """

    def __init__(
        self,
        board: Board,
        hands: Masks,
        sizes: tuple[int, ...],
        friends: Collection[int],
        cost: Cost,
        budget: Budget,
    ) -> None:
        rules, live = board.rules, _union(hands)
        self.board, self.hands, self.sizes = board, hands, sizes
        self.friends, self.cost, self.budget = friends, cost, budget
        self.seat, self.seats, self.has_partner = board.to_move, rules.seats, rules.partners
        self.scoring, self.breakers = bitset(rules.scoring_cards), bitset(rules.heart_breakers)
        # Neighbouring cards of one kind are alike.
        self.kinds = {
            bit: (card.suit, rules.value(card), [bit & hand > 0 for hand in hands])
            for card in reversed(DECK)
            if (bit := 1 << card.index) & live
        }
        self._distinct = cache(self._choices)
        self.known: dict[object, tuple[float, float]] = {}

    def value(self, card: Card, low: float = -inf, high: float = inf) -> float:
        """Return the cost of playing `card` now. Outside `low` to `high`, it is only a bound."""
        board, trick = self.board, self.board.trick
        best, winner = (1 << trick.best.index, trick.winner) if trick.cards else (0, 0)
        broken = board.hearts_broken or board.rules.lead_hearts_any_time
        table = (bitset(trick.cards), best, winner, broken, tuple(map(bitset, board.taken)))
        return self._turn(self.seat, self.hands, self.sizes, table, low, high, 1 << card.index)

    def holds(self, card: Card, limit: float) -> bool:
        """Whether the cost of playing `card` now is `limit` or less."""
        return self.value(card, limit, nextafter(limit, inf)) <= limit

    def deals(self) -> Iterator[Masks]:
        """Yield every deal that fits the hands."""
        hidden = _union(self.hands) ^ self.hands[self.seat]

        def share(hands: Masks, cards: int) -> Iterator[Masks]:
            card = cards & -cards
            holders = [seat for seat, hand in enumerate(hands) if hand & card]
            for seat in holders:
                given = tuple(hand if s == seat else hand & ~card for s, hand in enumerate(hands))
                if len(holders) == 1 or _fits(given, self.sizes, hidden):
                    yield from share(given, cards ^ card) if cards ^ card else (given,)

        return share(self.hands, hidden)

    def _lead(
        self, leader: int, hands: Masks, broken: bool, taken: Masks, low: float, high: float
    ) -> float:
        key = (leader, hands, broken, taken)
        least, most = self.known.get(key) or self._bounds(leader, hands, taken)
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        sizes = (hands[self.seat].bit_count(),) * self.seats
        cost = self._turn(leader, hands, sizes, (0, 0, 0, broken, taken), low, high)
        self.known[key] = (cost if cost > low else least, cost if cost < high else most)
        return cost

    def _bounds(self, leader: int, hands: Masks, taken: Masks) -> tuple[float, float]:
        """Return bounds on the cost of a position between tricks, found without searching."""
        own = hands[self.seat]
        others = _union(hands) ^ own
        if leader != self.seat:
            may_win = any(0 < (led := others & suit) & -led < own & suit for suit in _SUITS)
            return self.cost(taken, not (may_win or self.has_partner))
        if not any(0 < (held := own & suit) & -held < others & suit for suit in _SUITS):
            taken = _giving(taken, leader, (own | others) & self.scoring)
        return self.cost(taken, False)

    def _turn(
        self,
        mover: int,
        hands: Masks,
        sizes: tuple[int, ...],
        table: tuple[int, int, int, bool, Masks],
        low: float,
        high: float,
        only: int = 0,
    ) -> float:
        """Search one turn. `table` is the trick, its best card and winner, and the round so far."""
        self.budget.positions -= 1
        if self.budget.positions < 0:
            raise BudgetSpentError
        trick, best, winner, broken, taken = table
        hand, is_friend = hands[mover], mover in self.friends
        is_known, to_come = hand.bit_count() == sizes[mover], self.seats - 1 - trick.bit_count()
        # A seat that plays a card outside `proper` shows that it holds none inside.
        proper = _SUIT[best] if best else -1 if broken else ~_HEARTS
        playable = (hand & proper or hand) if is_known else hand
        sizes = (*sizes[:mover], sizes[mover] - 1, *sizes[mover + 1 :])
        rivals = 0 if is_known else to_come - (sizes[self.seat] > sizes[mover])
        result, live = inf if is_friend else -inf, _union(hands)
        for card in (only,) if only else self._distinct(playable, live, best, rivals):
            left = [each & ~card for each in hands]
            left[mover] &= -1 if card & proper else ~proper
            after = tuple(left)
            if not (is_known or _fits(after, sizes, live ^ card ^ hands[self.seat])):
                continue
            heads = not best or (card > best and card & proper)
            top, taker, cards = card if heads else best, mover if heads else winner, trick | card
            if not to_come:
                won, is_open = _giving(taken, taker, cards & self.scoring), cards & self.breakers
                cost = self._lead(taker, after, broken or is_open > 0, won, low, high)
            else:
                following = (mover + 1) % self.seats
                table = (cards, top, taker, broken, taken)
                cost = self._turn(following, after, sizes, table, low, high)
            if is_friend:
                result, high = min(result, cost), min(high, cost)
            else:
                result, low = max(result, cost), max(low, cost)
            if low >= high:
                break
        return result

    def _choices(self, playable: int, live: int, best: int, rivals: int) -> list[int]:
        """Return the cards worth searching: following suit, those that lose the trick come first.

        One card stands for a run of alike cards, unless `rivals` hidden hands may yet play others
        of that run above or below it.
        """
        choices: list[tuple[bool, int]] = []
        for (_, heads), run in groupby(
            (card for card in self.kinds if card & live),
            lambda card: (self.kinds[card], not best or (card > best and card & _SUIT[best] > 0)),
        ):
            if cards := [card for card in run if card & playable]:
                room = rivals * heads
                first = max(min(room, len(cards) - 1 - room), 0)
                choices += ((heads, card) for card in cards[first : room + 1])
        choices.sort(key=lambda choice: choice[0])
        return [card for _, card in choices][:: 1 if best else -1]


def _union(hands: Masks) -> int:
    return reduce(or_, hands)


def _giving(taken: Masks, seat: int, cards: int) -> Masks:
    return (*taken[:seat], taken[seat] | cards, *taken[seat + 1 :])


def _fits(hands: Masks, sizes: tuple[int, ...], hidden: int) -> bool:
    """Whether the `hidden` cards can be dealt: by Hall's theorem, if no group of seats is short."""
    groups = [(0, 0)]
    for hand, size in zip(hands, sizes, strict=True):
        if size and hand != hidden and not hand & ~hidden:
            for cards, count in groups[:]:
                if (cards | hand).bit_count() < count + size:
                    return False
                groups.append((cards | hand, count + size))
    return True
