"""What one card is expected to cost in the trick now being played."""

from math import prod

from games.bots.knowledge.counting import Sight
from games.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit

from .danger import Danger
from .stakes import Stakes

# How often a seat that could duck a harmless trick plays high instead, by the number of seats.
UNLOADS = {3: 0.4, 4: 0.4, 5: 0.15}
THROWS_A_HEART = 0.7  # how often a seat that cannot follow throws a heart
FLUSHING = {3: 2.5, 4: 2.5, 5: 4.0}  # what a spade led at the queen is worth
LEADING_NEXT = 0.7  # how much of the next lead's risk comes with taking a trick


def trick_cost(sight: Sight, stakes: Stakes, danger: Danger, card: Card) -> float:
    best = card if sight.heads_trick(card) else sight.trick.best
    header = sight.seat if best is card else sight.trick.winner
    points = sum(map(sight.rules.value, (*sight.trick.cards, card)))
    overtakes = {seat: _overtakes(sight, seat, best, card) for seat in sight.still_to_play}
    stands = prod(1 - chance for chance in overtakes.values())

    hearts = [_adds_heart(sight, seat, best) for seat in sight.still_to_play]
    queen = _adds_queen(sight, best)
    painted = 1 if sight.penalties_with(card) else 1 - prod(1 - p for p in (*hearts, queen))
    queens_points = sight.rules.value(QUEEN_OF_SPADES) * queen
    points_expected = points + sum(hearts) + queens_points + _adds_jack(sight, best)

    cost = stands * stakes.cost(header, points_expected, painted)
    for seat, chance in overtakes.items():
        if chance:
            share = (1 - stands) * chance / sum(overtakes.values())
            cost += share * stakes.cost(seat, points_expected, painted)
    if header == sight.seat:
        cost += stands * LEADING_NEXT * danger.of_leading_after(card)
    return cost - FLUSHING[sight.rules.seats] * _flushes_the_queen(sight, card)


def _overtakes(sight: Sight, seat: int, best: Card, card: Card) -> float:
    """The chance that a seat plays above the best card: because it must, or wants to."""
    higher = sight.higher_out(best)
    can = 1 - sight.lacks(seat, higher)
    if sum(map(sight.rules.value, (*sight.trick.cards, card))) < 0:
        return can
    lower = sight.lower_out(best)
    must = can * sight.lacks(seat, lower)
    if best.suit is Suit.HEARTS or sight.penalties_with(card):
        return must
    return must + UNLOADS[sight.rules.seats] * (can - must)


def _discards(sight: Sight, seat: int, suit: Suit) -> float:
    """The chance that a seat cannot follow, and so may throw a penalty card."""
    if not sight.board.tricks and not sight.rules.first_trick_points:
        return 0
    return sight.lacks(seat, sight.out[suit])


def _adds_heart(sight: Sight, seat: int, best: Card) -> float:
    has_one = 1 - sight.lacks(seat, sight.out[Suit.HEARTS])
    if best.suit is Suit.HEARTS:
        return has_one
    return THROWS_A_HEART * has_one * _discards(sight, seat, best.suit)


def _adds_queen(sight: Sight, best: Card) -> float:
    if not sight.queen_out:
        return 0
    holds = {seat: sight.holds[seat][QUEEN_OF_SPADES] for seat in sight.still_to_play}
    if best.suit is Suit.SPADES:
        return sum(holds.values()) if best.rank > QUEEN_OF_SPADES.rank else 0
    return sum(chance * _discards(sight, seat, best.suit) for seat, chance in holds.items())


def _adds_jack(sight: Sight, best: Card) -> float:
    """The jack of diamonds falls under a higher diamond only from a hand with no other."""
    out = sight.out[Suit.DIAMONDS]
    if best.suit is not Suit.DIAMONDS or JACK_OF_DIAMONDS not in out or best < JACK_OF_DIAMONDS:
        return 0
    rest = tuple(card for card in out if card is not JACK_OF_DIAMONDS)
    return sight.rules.value(JACK_OF_DIAMONDS) * sum(
        sight.holds[seat][JACK_OF_DIAMONDS] * sight.lacks(seat, rest)
        for seat in sight.still_to_play
    )


def _flushes_the_queen(sight: Sight, card: Card) -> bool:
    """A spade lead that works on the queen's holder, from a hand that cannot catch her."""
    leads_spade = not sight.trick.cards and card.suit is Suit.SPADES
    return leads_spade and sight.queen_out and sight.mine[Suit.SPADES][-1] < QUEEN_OF_SPADES
