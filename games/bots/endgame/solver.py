"""An exact alpha-beta solver for the last tricks of a round, with every hand known.

One seat and its partner play against all the others. Hands are bit masks of `Card.index`. The first
trick's rules do not apply this late.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from games.bots.arrays.tables import unusual_cards
from games.rules import DECK, HEARTS, Board, Card, Rules

Deal = Sequence[int]
"""Each seat's hand."""

UNBOUNDED = 10**6


def bitset(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


_SUIT = {1 << card.index: bitset(c for c in DECK if c.suit is card.suit) for card in DECK}
_SUITS = sorted(set(_SUIT.values()), reverse=True)
_HEARTS = bitset(HEARTS)


class BudgetSpentError(Exception):
    """The solver has visited as many positions as its budget allows."""


@dataclass
class Budget:
    """The number of positions that the solver may still visit.

    Unlike a time limit, it gives repeatable answers.
    """

    positions: int


@lru_cache(maxsize=64)
def _unusual(rules: Rules, for_moon: bool) -> int:
    """Return a mask of the cards that the solver may not treat as equal to their neighbours.

    When solving for a moon, all penalty cards count as having the same value.
    """
    return bitset(
        unusual_cards(dict.fromkeys(rules.penalty_cards, 1) if for_moon else rules.values)
    )


class Solver:
    """Finds the fewest points that a seat and its partner can take if all others oppose them.

    That result is called the cost, and counts only the tricks still to come. With `for_moon`, it is
    0 if they can take every penalty card that is left, and 1 if they cannot.
    """

    def __init__(self, board: Board, seat: int, budget: Budget, *, for_moon: bool) -> None:
        rules = board.rules
        self.board, self.for_moon, self.budget = board, for_moon, budget
        self.seats, self.side = rules.seats, rules.side_of(seat)
        self.scoring = bitset(rules.penalty_cards if for_moon else rules.scoring_cards)
        self.breakers = bitset(rules.heart_breakers)
        self.values = {1 << card.index: value for card, value in rules.values.items()}
        self._bonus_and_penalty = cache(self._add_up)
        self.unusual = _unusual(rules, for_moon)
        self.hands: list[int] = []
        self.bounds: dict[tuple[int, ...], tuple[int, int]] = {}

    def cost(self, deal: Deal, card: Card, cap: int = UNBOUNDED) -> int:
        """Return the points that the side takes with best play, after `card` is played now.

        `deal` gives every hand, and the result is at most `cap`. With `for_moon`, it is 0 if the
        side can force a moon and 1 if it cannot.
        """
        board, trick = self.board, self.board.trick
        self.hands = list(deal)
        best, winner = (1 << trick.best.index, trick.winner) if trick.cards else (0, 0)
        broken = board.hearts_broken or board.rules.lead_hearts_any_time
        low, high = (0, 1) if self.for_moon else (-UNBOUNDED, cap)
        on_trick, only = bitset(trick.cards), 1 << card.index
        return min(cap, self._turn(board.to_move, on_trick, best, winner, broken, low, high, only))

    def _lead(self, leader: int, broken: bool, low: int, high: int) -> int:
        held = sum(self.hands)
        if not held & self.scoring:
            return 0
        key = (*self.hands, leader, broken)
        least, most = self.bounds.get(key) or self._bounds(leader, held)
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        cost = self._turn(leader, 0, 0, 0, broken, low, high)
        self.bounds[key] = (cost if cost > low else least, cost if cost < high else most)
        return cost

    def _bounds(self, leader: int, held: int) -> tuple[int, int]:
        """Return bounds on the solver's result for this position, found without searching."""
        own = sum(map(self.hands.__getitem__, self.side))
        if leader not in self.side and _ducks_everything(own, held):
            return (1, 1) if self.for_moon else (0, 0)
        return (0, 1) if self.for_moon else self._bonus_and_penalty(held & self.scoring)

    def _add_up(self, cards: int) -> tuple[int, int]:
        values = [value for card, value in self.values.items() if card & cards]
        return sum(min(value, 0) for value in values), sum(max(value, 0) for value in values)

    def _turn(
        self,
        mover: int,
        on_trick: int,
        best: int,
        winner: int,
        broken: bool,
        low: int,
        high: int,
        only: int = 0,
    ) -> int:
        """Search one seat's turn by alpha-beta, and return the side's points with best play.

        With `for_moon` it is 0 or 1, as in `cost`. A result outside `low` to `high` is only a
        bound.
        """
        self.budget.positions -= 1
        if self.budget.positions < 0:
            raise BudgetSpentError
        hands, following = self.hands, (mover + 1) % self.seats
        hand, is_own = hands[mover], mover in self.side
        last = on_trick.bit_count() == self.seats - 1
        result = UNBOUNDED if is_own else -UNBOUNDED
        for card in (only,) if only else self._choices(hand, best, broken, is_own):
            heads = not best or (card > best and card & _SUIT[best])
            taker, trick = mover if heads else winner, on_trick | card
            hands[mover] = hand ^ card
            if last:
                cost = self._finish_trick(taker, trick, broken, low, high)
            else:
                top = card if heads else best
                cost = self._turn(following, trick, top, taker, broken, low, high)
            hands[mover] = hand
            if is_own:
                result, high = min(result, cost), min(high, cost)
            else:
                result, low = max(result, cost), max(low, cost)
            if low >= high:
                break
        return result

    def _finish_trick(self, taker: int, trick: int, broken: bool, low: int, high: int) -> int:
        scoring, points = trick & self.scoring, 0
        if self.for_moon and scoring and taker not in self.side:
            return 1
        if scoring and taker in self.side and not self.for_moon:
            points = sum(self._bonus_and_penalty(scoring))
        broken = broken or bool(trick & self.breakers)
        return points + self._lead(taker, broken, low - points, high - points)

    def _choices(self, hand: int, best: int, broken: bool, is_own: bool) -> Sequence[int]:
        """Return the legal cards to search, without equivalent ones, the most promising first."""
        cards: tuple[int, ...]
        if best and (follows := hand & _SUIT[best]):
            if not follows & (follows - 1):
                return (follows,)
            held = (sum(self.hands) | best) & _SUIT[best]
            cards = _tops_of_runs(follows, held, self.unusual)
            return cards if self.for_moon else _ducks_first(cards, best, is_own)
        legal = (hand if best or broken else hand & ~_HEARTS) or hand
        if not legal & (legal - 1):
            return (legal,)
        held, cards = sum(self.hands), ()
        for suit in _SUITS:
            if legal & suit:
                cards += _tops_of_runs(legal & suit, held & suit, self.unusual)
        return cards if best or self.for_moon else cards[::-1]


@lru_cache(maxsize=4096)
def _tops_of_runs(legal: int, held: int, unusual: int) -> tuple[int, ...]:
    """Return one suit's legal cards, highest first, keeping only the top of equivalent ones."""
    plain, tops = legal & ~unusual, []
    while legal:
        card = 1 << legal.bit_length() - 1
        legal ^= card
        above = held & -(card << 1)
        if not (card & plain and above & -above & plain):
            tops.append(card)
    return tuple(tops)


@lru_cache(maxsize=4096)
def _ducks_first(cards: tuple[int, ...], best: int, is_own: bool) -> tuple[int, ...]:
    overtaking = [card for card in cards if card > best]
    return (*cards[len(overtaking) :], *(overtaking if is_own else overtaking[::-1]))


def _ducks_everything(hand: int, held: int) -> bool:
    """Whether `hand` can lose a trick to every card that the others could lead."""
    others = held ^ hand
    return not any(0 < (led := others & suit) & -led < hand & suit for suit in _SUITS)
