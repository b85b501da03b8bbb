"""Rules that override a computer player's estimates, which are poor in rare or desperate spots.

Each function narrows down the cards to choose from, and leaves at least one.
"""

from math import prod

from games.bots.knowledge.counting import Sight
from games.rules import Card, Cards

from .moons import is_moon_nearly_shot

CHEAP_STOP = 1 / 6
"""The most that stopping a moon may cost, as a share of the moon."""


def keeping_the_game_alive(sight: Sight, cards: Cards) -> Cards:
    """Leave out the cards that would probably end the game while this seat is far behind."""
    return tuple(card for card in cards if pushed_over(sight, card) is None) or cards


def stopping_a_moon(sight: Sight, cards: Cards) -> Cards:
    """Keep only the cards that surely and cheaply stop a nearly finished moon, if any do."""
    shooter = moon_to_fear(sight)
    if shooter is None or not is_moon_nearly_shot(sight, shooter):
        return cards
    return tuple(card for card in cards if _stops_cheaply(sight, card, shooter)) or cards


def keeping_bonus_cards(sight: Sight, cards: Cards) -> Cards:
    """Drop from `cards` a bonus card that would lose the trick, if another card also loses it."""
    ducks = {c for c in cards if c.suit is sight.trick.led and not sight.heads_trick(c)}
    wasted = {c for c in ducks & sight.rules.bonus_cards if sight.trick.winner != sight.partner}
    return cards if wasted == ducks else tuple(card for card in cards if card not in wasted)


def pushed_over(sight: Sight, card: Card) -> int | None:
    """Return the seat that playing `card` would probably push to the target, ending the game.

    Return None unless this seat is too far behind to catch up.
    """
    rules = sight.rules
    if not sight.goal.ends_at_target or rules.max_rounds == sight.view.round_number:
        return None
    taker, best = sight.leading_with(card)
    if taker in sight.side and sight.could_shoot(taker):
        return None
    if sight.reaches_target(max(sight.running_totals())):
        return None
    totals = sight.running_totals(taker, sight.points_with(card))
    if not sight.reaches_target(totals[taker]):
        return None
    unplayed = rules.penalty_cards.intersection((*sight.view.unseen, *sight.view.hand)) - {card}
    too_far = totals[sight.seat] - min(totals) > sum(map(rules.value, unplayed)) / 2
    stands = prod(sight.lacks(seat, sight.higher_out(best)) for seat in sight.still_to_play)
    return taker if too_far and stands >= 0.5 else None


def moon_to_fear(sight: Sight) -> int | None:
    """Return the opponent who has every penalty card so far, if their moon would hurt this seat."""
    seat = sight.rival_scorer
    if seat is None or not sight.moon_pays:
        return None
    totals = sight.view.standing.totals
    stays_ahead = totals[sight.seat] == min(totals) < totals[seat] - sight.rules.moon_points
    return None if stays_ahead else seat


def _stops_cheaply(sight: Sight, card: Card, shooter: int) -> bool:
    is_own = sight.leading_with(card)[0] in sight.side
    cost = is_own * sum(map(sight.rules.value, sight.penalties_with(card)))
    return cost <= CHEAP_STOP * sight.rules.moon_points and sight.spoils_moon(card, shooter)
