"""What comes before a player's estimates, which are poor in positions that are rare or desperate.

A choice of cards is narrowed, but never to nothing.
"""

from math import prod

from games.bots.knowledge.counting import Sight
from games.rules import JACK_OF_DIAMONDS, MOON_POINTS, Card, Cards, Suit

MOON_NEARLY_SHOT = 8
"""How many hearts a seat must have to itself."""
CHEAP_STOP = 4
"""The most points that a stop may cost."""


def keeping_the_game_alive(sight: Sight, cards: Cards) -> Cards:
    return tuple(card for card in cards if pushed_over(sight, card) is None) or cards


def stopping_a_moon(sight: Sight, cards: Cards) -> Cards:
    shooter = moon_to_fear(sight)
    if shooter is None or sight.hearts_taken(shooter) < MOON_NEARLY_SHOT:
        return cards
    return tuple(card for card in cards if _stops_cheaply(sight, card, shooter)) or cards


def keeping_the_jack(sight: Sight, cards: Cards) -> Cards:
    """It is not played under a higher diamond while another card ducks as well."""
    if not sight.jack_counts or sight.trick.led is not Suit.DIAMONDS:
        return cards
    ducks = [card for card in cards if not sight.heads_trick(card)]
    if JACK_OF_DIAMONDS not in ducks or len(ducks) == 1:
        return cards
    return tuple(card for card in cards if card is not JACK_OF_DIAMONDS)


def pushed_over(sight: Sight, card: Card) -> int | None:
    """The seat that this trick is likely to take to the target, with this seat too far behind."""
    rules = sight.rules
    if not sight.goal.ends_at_target or rules.max_rounds == sight.view.round_number:
        return None
    taker, best = sight.leading_with(card)
    if taker == sight.seat and sight.could_shoot(taker):
        return None
    totals = sight.running_totals()
    if sight.reaches_target(max(totals)):
        return None
    totals[taker] += sum(map(rules.value, (*sight.trick.cards, card)))
    if not sight.reaches_target(totals[taker]):
        return None
    unplayed = rules.penalty_cards.intersection((*sight.view.unseen, *sight.view.hand)) - {card}
    too_far = totals[sight.seat] - min(totals) > sum(map(rules.value, unplayed)) / 2
    stands = prod(sight.lacks(seat, sight.higher_out(best)) for seat in sight.still_to_play)
    return taker if too_far and stands >= 0.5 else None


def moon_to_fear(sight: Sight) -> int | None:
    """The other seat that has every penalty card so far, if its moon would hurt this one."""
    seat = sight.rival_scorer
    if seat is None or not sight.moon_pays:
        return None
    totals = sight.view.standing.totals
    stays_ahead = totals[sight.seat] == min(totals) < totals[seat] - MOON_POINTS
    return None if stays_ahead else seat


def _stops_cheaply(sight: Sight, card: Card, shooter: int) -> bool:
    cost = sum(map(sight.rules.value, sight.penalties_with(card))) if sight.heads_trick(card) else 0
    return cost <= CHEAP_STOP and sight.spoils_moon(card, shooter)
