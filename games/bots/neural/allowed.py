"""Fixed rules that narrow the cards which the network may choose from."""

from games.bots.knowledge.counting import Sight
from games.bots.tactics.blunders import (
    costly_card_could_lose_game,
    has_excuse,
    keeps_costly_card,
    without_blunders,
)
from games.bots.tactics.house_rules import heeding_house_rules
from games.bots.tactics.partners import sparing_partner
from games.bots.tactics.priorities import (
    keeping_bonus_cards,
    keeping_the_game_alive,
    stopping_a_moon,
)
from games.rules import Cards, SeatView

MOON_UNDER_WAY = 3
"""A seat with this many hearts is taken to be trying for a moon."""


def allowed_cards(view: SeatView) -> Cards:
    """The legal cards, less those that a fixed rule of tactics excludes. Never empty."""
    sight, cards = Sight(view), view.legal
    for narrow in (
        heeding_house_rules,
        keeping_the_game_alive,
        stopping_a_moon,
        keeping_bonus_cards,
    ):
        cards = narrow(sight, cards)
    if not has_excuse(sight):
        return without_blunders(sight, cards)
    if not sight.trick.cards or _moon_under_way(sight) or costly_card_could_lose_game(sight):
        return cards
    if sight.rival_scorer is None:  # Otherwise a penalty card for the partner stops a moon.
        cards = sparing_partner(sight, cards)
    # A moon that is merely possible is no reason to keep the queen from the ace.
    return tuple(card for card in cards if not keeps_costly_card(sight, card)) or cards


def _moon_under_way(sight: Sight) -> bool:
    return max(map(sight.hearts_taken, (sight.seat, sight.trick.winner))) >= MOON_UNDER_WAY
