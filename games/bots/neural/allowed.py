"""Fixed rules that narrow the cards which the network may choose from."""

from games.bots.knowledge.counting import Sight
from games.bots.tactics.blunders import has_excuse, without_blunders
from games.bots.tactics.house_rules import heeding_house_rules
from games.bots.tactics.partners import protecting_side_moon, sparing_partner
from games.bots.tactics.priorities import keeping_bonus_cards, keeping_the_game_alive
from games.rules import Cards, SeatView


def allowed_cards(view: SeatView) -> Cards:
    """The legal cards, less those that a fixed rule of tactics excludes. Never empty."""
    sight, cards = Sight(view), view.legal
    for narrow in (
        heeding_house_rules,
        protecting_side_moon,
        keeping_the_game_alive,
        keeping_bonus_cards,
    ):
        cards = narrow(sight, cards)
    if has_excuse(sight):
        return cards
    if all(sight.goes_to(card, sight.side) for card in cards):
        cards = sparing_partner(sight, cards)
    return without_blunders(sight, cards)
