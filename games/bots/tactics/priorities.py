"""Tactics that override a player's estimates, which are poor in rare or desperate positions.

Each narrows a choice of cards, and leaves at least one.
"""

from math import prod

from games.bots.knowledge.counting import Sight
from games.rules import HEARTS, Card, Cards

MOON_NEARLY_SHOT = 0.6
"""The share of the penalty hearts, or failing those of the penalty cards, that one seat has."""
CHEAP_STOP = 1 / 6
"""The most that stopping a moon may cost, as a share of the moon."""


def keeping_the_game_alive(sight: Sight, cards: Cards) -> Cards:
    """Leave out the cards that would probably end the game while this seat is far behind."""
    return tuple(card for card in cards if pushed_over(sight, card) is None) or cards


def stopping_a_moon(sight: Sight, cards: Cards) -> Cards:
    """Keep only the cards that surely and cheaply stop a nearly finished moon, if any do."""
    shooter = moon_to_fear(sight)
    if shooter is None:
        return cards
    needed = sight.rules.penalty_cards & HEARTS or sight.rules.penalty_cards
    if len(needed.intersection(sight.board.taken[shooter])) < MOON_NEARLY_SHOT * len(needed):
        return cards
    return tuple(card for card in cards if _stops_cheaply(sight, card, shooter)) or cards


def keeping_bonus_cards(sight: Sight, cards: Cards) -> Cards:
    """Leave out a bonus card that would follow suit and lose, if another card also loses."""
    ducks = {c for c in cards if c.suit is sight.trick.led and not sight.heads_trick(c)}
    wasted = ducks & sight.rules.bonus_cards
    return cards if wasted == ducks else tuple(card for card in cards if card not in wasted)


def pushed_over(sight: Sight, card: Card) -> int | None:
    """Return the seat that `card` would probably push to the target, ending the game.

    It is None unless this seat is too far behind to catch up.
    """
    rules = sight.rules
    if not sight.goal.ends_at_target or rules.max_rounds == sight.view.round_number:
        return None
    taker, best = sight.leading_with(card)
    if taker == sight.seat and sight.could_shoot(taker):
        return None
    totals = sight.running_totals()
    if sight.reaches_target(max(totals)):
        return None
    totals[taker] += sight.points_with(card)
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
    stays_ahead = totals[sight.seat] == min(totals) < totals[seat] - sight.rules.moon_points
    return None if stays_ahead else seat


def _stops_cheaply(sight: Sight, card: Card, shooter: int) -> bool:
    cost = sum(map(sight.rules.value, sight.penalties_with(card))) if sight.heads_trick(card) else 0
    return cost <= CHEAP_STOP * sight.rules.moon_points and sight.spoils_moon(card, shooter)
