"""Tactics for a game of partners. They change nothing for a seat without a partner."""

from math import prod

from games.bots.knowledge.counting import Sight
from games.rules import Card, Cards

from .moons import is_moon_nearly_shot, moon_is_worth_trying

SURELY_OVERTAKEN = 0.9
"""From this chance that an opponent must overtake it, a partner's card is treated as beaten."""


def sparing_partner(sight: Sight, cards: Cards) -> Cards:
    """If the partner is winning the trick, narrow `cards` to those that add the fewest points.

    A bonus card is preferred only if the team is sure to win the trick.
    """
    if not _partner_is_winning(sight):
        return cards

    def cost(card: Card) -> int:
        value = sight.rules.value(card)
        return value if sight.goes_to(card, sight.side) else max(value, 0)

    least = min(map(cost, cards))
    return tuple(card for card in cards if cost(card) == least)


def side_is_shooting(sight: Sight) -> bool:
    """Whether the partner, alone or with this seat, has nearly shot a moon that helps them."""
    if sight.partner is None or not sight.could_shoot(sight.partner):
        return False
    return is_moon_nearly_shot(sight, sight.partner) and moon_is_worth_trying(sight)


def protecting_side_moon(sight: Sight, cards: Cards) -> Cards:
    """Once the partner has nearly shot the moon, keep the cards that surely finish it.

    If none does, leave out those that surely spoil it. A costly card stays a choice, since giving
    it to an opponent can be worth more than a doubtful moon.
    """
    if sight.partner is None or not side_is_shooting(sight):
        return cards
    shooters = sight.rules.moon_side(sight.partner)
    needed = sight.rules.penalty_cards.difference(sight.taken_for_moon(sight.partner))
    finishing = tuple(
        card
        for card in cards
        if needed and needed.issubset(sight.penalties_with(card)) and sight.goes_to(card, shooters)
    )
    safe = tuple(c for c in cards if not sight.spoils_moon(c, sight.partner))
    kept = tuple(card for card in cards if card in safe or card in sight.costly)
    return finishing or (kept if safe else cards)


def card_for_side_moon(sight: Sight) -> Card:
    """Return the legal card that best helps the seat's partner to shoot the moon."""
    assert sight.partner is not None
    shooters = sight.rules.moon_side(sight.partner)

    def merit(card: Card) -> tuple[bool, bool, bool, bool, int]:
        is_ahead, is_sure = sight.leading_with(card)[0] in shooters, sight.goes_to(card, shooters)
        is_clean = not sight.penalties_with(card)
        # A penalty card that loses is safest on a trick that is already won.
        banks = is_sure and card in sight.rules.penalty_cards and not sight.heads_trick(card)
        # High cards are kept only if this seat's tricks count for the moon.
        is_wanted = sight.seat in shooters
        plays_high = sight.heads_trick(card) != is_sure if is_wanted else is_sure
        safety = (is_sure or is_clean, is_ahead or is_clean, is_sure)
        return *safety, banks, card.rank if plays_high and is_ahead else -card.rank

    return max(sight.view.legal, key=merit)


def _partner_is_winning(sight: Sight) -> bool:
    trick = sight.trick
    if not trick.cards or trick.winner != sight.partner:
        return False
    higher, lower = sight.higher_out(trick.best), sight.lower_out(trick.best)
    forced = ((1 - sight.lacks(s, higher)) * sight.lacks(s, lower) for s in sight.still_to_play)
    return 1 - prod(1 - chance for chance in forced) < SURELY_OVERTAKEN
