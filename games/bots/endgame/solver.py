"""The end of a round with every hand face up, solved exactly: one seat against all the others.

Hands are bit masks of `Card.index`. The first trick's rules do not apply this late.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from games.rules import DECK, HEARTS, Board, Card

Deal = Sequence[int]
"""Each seat's hand."""

_UNBOUNDED = 99


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


_SUIT = {1 << card.index: mask_of(c for c in DECK if c.suit is card.suit) for card in DECK}
_SUITS = sorted(set(_SUIT.values()), reverse=True)
_HEARTS = mask_of(HEARTS)


class OutOfTimeError(Exception):
    """Counted in positions and not in seconds, so that a view always gets the same answer."""


class Allowance:
    def __init__(self, positions: int) -> None:
        self.positions = positions


class Solver:
    """The least that `seat` can hold its cost to, if the others combine to raise it.

    Its cost is the points that it takes from here on. With `sweep`, it is 0 if the seat takes
    every penalty card that is left, and 1 if it does not.
    """

    def __init__(self, board: Board, seat: int, allowance: Allowance, *, sweep: bool) -> None:
        rules = board.rules
        self.board, self.seat, self.sweep, self.allowance = board, seat, sweep, allowance
        self.seats = rules.seats
        self.scoring = mask_of(rules.penalty_cards if sweep else rules.scoring_cards)
        self.breakers = mask_of(rules.heart_breakers)
        self.values = {1 << card.index: rules.value(card) for card in rules.scoring_cards}
        self._gain_and_loss = cache(self._add_up)
        self.singular = self.scoring & ~_HEARTS  # never as good as the card next to it
        self.hands: list[int] = []
        self.known: dict[tuple[int, ...], tuple[int, int]] = {}

    def cost(self, deal: Deal, card: Card, cap: int = _UNBOUNDED) -> int:
        """Once the seat to move has played this card. A cost above `cap` is given as `cap`."""
        board, trick = self.board, self.board.trick
        self.hands = list(deal)
        best, winner = (1 << trick.best.index, trick.winner) if trick.cards else (0, 0)
        broken = board.hearts_broken or board.rules.lead_hearts_any_time
        low, high = (0, 1) if self.sweep else (-_UNBOUNDED, cap)
        lying, only = mask_of(trick.cards), 1 << card.index
        return min(cap, self._turn(board.to_move, lying, best, winner, broken, low, high, only))

    def _lead(self, leader: int, broken: bool, low: int, high: int) -> int:
        live = sum(self.hands)
        if not live & self.scoring:
            return 0
        key = (*self.hands, leader, broken)
        least, most = self.known.get(key) or self._bounds(leader, live)
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        cost = self._turn(leader, 0, 0, 0, broken, low, high)
        self.known[key] = (cost if cost > low else least, cost if cost < high else most)
        return cost

    def _bounds(self, leader: int, live: int) -> tuple[int, int]:
        """What the cost must lie between, at a glance."""
        if leader != self.seat and _ducks_everything(self.hands[self.seat], live):
            return (1, 1) if self.sweep else (0, 0)
        return (0, 1) if self.sweep else self._gain_and_loss(live & self.scoring)

    def _add_up(self, cards: int) -> tuple[int, int]:
        values = [value for card, value in self.values.items() if card & cards]
        return sum(min(value, 0) for value in values), sum(max(value, 0) for value in values)

    def _turn(
        self,
        mover: int,
        lying: int,
        best: int,
        winner: int,
        broken: bool,
        low: int,
        high: int,
        only: int = 0,
    ) -> int:
        """Alpha-beta: a cost outside `low` to `high` is only a bound."""
        self.allowance.positions -= 1
        if self.allowance.positions < 0:
            raise OutOfTimeError
        hands, following = self.hands, (mover + 1) % self.seats
        hand, lowers = hands[mover], mover == self.seat
        last = lying.bit_count() == self.seats - 1
        result = _UNBOUNDED if lowers else -_UNBOUNDED
        for card in (only,) if only else self._choices(hand, best, broken, lowers):
            heads = not best or (card > best and card & _SUIT[best])
            taker, trick = mover if heads else winner, lying | card
            hands[mover] = hand ^ card
            if last:
                cost = self._gather(taker, trick, broken, low, high)
            else:
                top = card if heads else best
                cost = self._turn(following, trick, top, taker, broken, low, high)
            hands[mover] = hand
            if lowers:
                result, high = min(result, cost), min(high, cost)
            else:
                result, low = max(result, cost), max(low, cost)
            if low >= high:
                break
        return result

    def _gather(self, taker: int, trick: int, broken: bool, low: int, high: int) -> int:
        scoring, points = trick & self.scoring, 0
        if self.sweep and scoring and taker != self.seat:
            return 1
        if scoring and taker == self.seat and not self.sweep:
            points = sum(self._gain_and_loss(scoring))
        broken = broken or bool(trick & self.breakers)
        return points + self._lead(taker, broken, low - points, high - points)

    def _choices(self, hand: int, best: int, broken: bool, lowers: bool) -> Sequence[int]:
        """The legal cards that differ, the likeliest to be best first."""
        cards: tuple[int, ...]
        if best and (follows := hand & _SUIT[best]):
            if not follows & (follows - 1):
                return (follows,)
            live = (sum(self.hands) | best) & _SUIT[best]
            cards = _tops_of_runs(follows, live, self.singular)
            return cards if self.sweep else _ducks_first(cards, best, lowers)
        legal = (hand if best or broken else hand & ~_HEARTS) or hand
        if not legal & (legal - 1):
            return (legal,)
        live, cards = sum(self.hands), ()
        for suit in _SUITS:
            if legal & suit:
                cards += _tops_of_runs(legal & suit, live & suit, self.singular)
        return cards if best or self.sweep else cards[::-1]


@lru_cache(maxsize=4096)
def _tops_of_runs(legal: int, live: int, singular: int) -> tuple[int, ...]:
    """Of one suit, highest first, less the cards that are as good as the next one up."""
    plain, tops = legal & ~singular, []
    while legal:
        card = 1 << legal.bit_length() - 1
        legal ^= card
        above = live & -(card << 1)
        if not (card & plain and above & -above & plain):
            tops.append(card)
    return tuple(tops)


@lru_cache(maxsize=4096)
def _ducks_first(cards: tuple[int, ...], best: int, lowers: bool) -> tuple[int, ...]:
    overtaking = [card for card in cards if card > best]
    return (*cards[len(overtaking) :], *(overtaking if lowers else overtaking[::-1]))


def _ducks_everything(hand: int, live: int) -> bool:
    """No card that another seat could lead is lower than one of the hand's."""
    others = live ^ hand
    return not any(0 < (led := others & suit) & -led < hand & suit for suit in _SUITS)
