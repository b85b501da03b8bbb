"""An exact alpha-beta solver for the last tricks of a round, in which hands may be hidden.

A hidden hand is the mask of the cards that it may hold. Its seat may play any of them, as long as
some deal still fits every play. One search thus covers all the deals, and the seat to move at the
root never acts on a card that it has not seen. The first trick's rules do not apply this late.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from math import inf, nextafter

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
        # Neighbouring cards of one kind are interchangeable.
        self.kinds = {
            bit: (card.suit, rules.value(card), [bit & hand > 0 for hand in hands])
            for card in reversed(DECK)
            if (bit := 1 << card.index) & live
        }
        self._distinct = cache(self._tops_of_runs)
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
        """Yield every deal that fits the hands, but for swaps of interchangeable cards."""
        cards = list(self.kinds)

        def share(place: int, hands: Masks, last_holder: int) -> Iterator[Masks]:
            if place == len(cards):
                yield hands
                return
            card = cards[place]
            is_alike = self.kinds[card] == self.kinds[cards[place - 1]]
            for seat in range(last_holder * is_alike, self.seats):
                given = tuple(hand & ~card if s != seat else hand for s, hand in enumerate(hands))
                if hands[seat] & card and (given == hands or _fits(given, self.sizes)):
                    yield from share(place + 1, given, seat)

        return share(0, self.hands, 0)

    def _lead(
        self,
        leader: int,
        hands: Masks,
        sizes: tuple[int, ...],
        broken: bool,
        taken: Masks,
        low: float,
        high: float,
    ) -> float:
        key = (leader, hands, broken, taken)
        least, most = self.known.get(key) or self._bounds(leader, hands, taken)
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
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
        is_known, is_last = hand.bit_count() == sizes[mover], trick.bit_count() == self.seats - 1
        # A seat that plays a card outside `proper` shows that it holds none inside.
        proper = _SUIT[best] if best else -1 if broken else ~_HEARTS
        playable = (hand & proper or hand) if is_known else hand
        sizes = (*sizes[:mover], sizes[mover] - 1, *sizes[mover + 1 :])
        result = inf if is_friend else -inf
        for card in (only,) if only else self._distinct(playable, _union(hands), best):
            left = [each & ~card for each in hands]
            left[mover] &= -1 if card & proper else ~proper
            after = tuple(left)
            if not (is_known or _fits(after, sizes)):
                continue
            heads = not best or (card > best and card & proper)
            top, taker, cards = card if heads else best, mover if heads else winner, trick | card
            if is_last:
                won, is_open = _giving(taken, taker, cards & self.scoring), cards & self.breakers
                cost = self._lead(taker, after, sizes, broken or is_open > 0, won, low, high)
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

    def _tops_of_runs(self, playable: int, live: int, best: int) -> list[int]:
        """Return one of each run of interchangeable cards, with those that lose the trick first."""
        tops, above = [], None
        for card, kind in self.kinds.items():
            if card & live:
                run = (kind, card > best and card & _SUIT.get(best, 0) > 0)
                if card & playable and run != above:
                    tops.append((run[1], card))
                above = run
        return [card for _, card in sorted(tops, key=lambda top: top[0])][:: 1 if best else -1]


def _union(hands: Masks) -> int:
    cards = 0
    for hand in hands:
        cards |= hand
    return cards


def _giving(taken: Masks, seat: int, cards: int) -> Masks:
    return (*taken[:seat], taken[seat] | cards, *taken[seat + 1 :])


def _fits(hands: Masks, sizes: tuple[int, ...]) -> bool:
    """Whether some deal fits: by Hall's theorem, if no group of seats is short of cards."""
    groups = [(0, 0)]
    for hand, size in zip(hands, sizes, strict=True):
        groups += [(cards | hand, count + size) for cards, count in groups]
    return all(cards.bit_count() >= count for cards, count in groups)
