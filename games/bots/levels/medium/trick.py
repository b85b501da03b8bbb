"""Medium's estimate of the points that playing a card will cost it in the current trick."""

from math import prod

from games.bots.knowledge.counting import Sight, without
from games.rules import Card, Suit

from .danger import Danger, costly_weight
from .pricing import Pricing

# How often a seat that could duck a harmless trick plays high instead, by the number of seats.
PLAYS_HIGH = {3: 0.4, 4: 0.4, 5: 0.15, 6: 0.15}
THROWS_A_HEART = 0.7  # how often a seat that cannot follow throws a heart
FLUSHING = {3: 2.5, 4: 2.5, 5: 4.0, 6: 4.0}  # the worth of a lead under a costly card
LEADING_NEXT = 0.7  # how much of the next lead's risk comes with taking a trick


def trick_cost(sight: Sight, pricing: Pricing, danger: Danger, card: Card) -> float:
    best = card if sight.heads_trick(card) else sight.trick.best
    header = sight.seat if best is card else sight.trick.winner
    overtakes = {seat: _overtakes(sight, seat, best, card) for seat in sight.still_to_play}
    stands = prod(1 - chance for chance in overtakes.values())

    # The partner of the seat that is winning adds a penalty card only to follow in hearts.
    hostile = [seat for seat in sight.still_to_play if seat not in sight.rules.side_of(header)]
    adders = sight.still_to_play if best.suit is Suit.HEARTS else hostile
    hearts = [_adds_heart(sight, seat, best) for seat in adders]
    cards = {each: _adds_costly(sight, each, best, hostile) for each in sight.costly_out}
    penalty_chance = 1 - prod(1 - chance for chance in (*hearts, *cards.values()))
    penalty_chance = 1 if sight.penalties_with(card) else penalty_chance
    cards |= {each: _adds_bonus(sight, each, best) for each in sight.bonus}
    points_expected = sight.points_with(card) + sum(hearts) * sight.heart_cost
    for each, chance in cards.items():
        points_expected += sight.rules.value(each) * chance

    cost = stands * pricing.cost(header, points_expected, penalty_chance)
    for seat, chance in overtakes.items():
        if chance:
            share = (1 - stands) * chance / sum(overtakes.values())
            cost += share * pricing.cost(seat, points_expected, penalty_chance)
    if header == sight.seat:
        cost += stands * LEADING_NEXT * danger.of_leading_after(card)
    return cost - FLUSHING[sight.rules.seats] * _flushes(sight, card)


def _overtakes(sight: Sight, seat: int, best: Card, card: Card) -> float:
    """Estimate the chance that `seat` beats `best`, the trick's top card, by force or choice."""
    higher = sight.higher_out(best)
    can = 1 - sight.lacks(seat, higher)
    if sight.points_with(card) < 0:
        return can
    lower = sight.lower_out(best)
    must = can * sight.lacks(seat, lower)
    if (best.suit is Suit.HEARTS and sight.heart_cost) or sight.penalties_with(card):
        return must
    return must + PLAYS_HIGH[sight.rules.seats] * (can - must)


def _discards(sight: Sight, seat: int, suit: Suit) -> float:
    """Estimate the chance that `seat` cannot follow `suit`, and may discard a penalty card."""
    if not sight.board.tricks and not sight.rules.first_trick_points:
        return 0
    return sight.lacks(seat, sight.out[suit])


def _adds_heart(sight: Sight, seat: int, best: Card) -> float:
    """The chance that a seat adds a heart to the trick, where hearts cost anything."""
    has_one = 1 - sight.lacks(seat, sight.out[Suit.HEARTS]) if sight.heart_cost else 0
    if best.suit is Suit.HEARTS:
        return has_one
    return THROWS_A_HEART * has_one * _discards(sight, seat, best.suit)


def _adds_costly(sight: Sight, costly: Card, best: Card, seats: list[int]) -> float:
    """The chance that one of `seats` adds this costly card to the trick."""
    holds = {seat: sight.holds[seat][costly] for seat in seats}
    if best.suit is costly.suit:
        return sum(holds.values()) if best > costly else 0
    return sum(chance * _discards(sight, seat, best.suit) for seat, chance in holds.items())


def _adds_bonus(sight: Sight, bonus: Card, best: Card) -> float:
    """Estimate the chance that `bonus` falls on this trick, as its holder has no other choice."""
    out = sight.out[best.suit]
    if bonus not in out or best < bonus:
        return 0
    rest = without(out, bonus)
    return sum(sight.holds[seat][bonus] * sight.lacks(seat, rest) for seat in sight.still_to_play)


def _flushes(sight: Sight, card: Card) -> float:
    """Score how useful leading `card` is for forcing out a costly card, such as the Q♠.

    It is 0 if this hand has a higher card of that suit, which could end up winning the costly card.
    It is negative if the partner probably holds the costly card.
    """
    out = [each for each in sight.costly_out if each.suit is card.suit]
    if sight.trick.cards or not out or sight.mine[card.suit][-1] > min(out):
        return 0
    with_partner = 0 if sight.partner is None else sight.holds[sight.partner][out[0]]
    return costly_weight(sight, out[0]) * (1 - 2 * with_partner)
