"""Medium: a club player. It counts, and plays the card that it expects to cost the least.

A card's cost is what this trick may bring (`trick`), priced by the state of the game (`stakes`),
plus the danger of the cards left in the hand (`danger`). A plain moon is shot (`shooting`).
"""

from itertools import combinations
from random import Random

from games.bots.knowledge.counting import Sight
from games.bots.tactics.blunders import has_excuse, wastes_lowest_heart, without_blunders
from games.bots.tactics.house_rules import heeding_house_rules
from games.bots.tactics.priorities import keeping_the_game_alive
from games.rules import PASS_SIZE, Card, Cards, SeatView

from . import shooting
from .danger import Danger
from .stakes import Stakes, stakes_for
from .trick import trick_cost


def choose(view: SeatView, rng: Random) -> Cards:
    sight = Sight(view)
    if view.board is None:
        return _pick_pass(sight)
    if len(plain := heeding_house_rules(sight, view.legal)) < len(view.legal):
        return plain[-1:]
    if shooting.is_on(sight):
        return (shooting.pick_card(sight),)
    return (_cheapest_card(sight),)


def _pick_pass(sight: Sight) -> Cards:
    if for_moon := shooting.pass_if_on(sight):
        return for_moon
    danger = Danger(sight, stakes_for(sight))
    passes = sorted(combinations(sight.view.hand, PASS_SIZE), key=danger.after)
    return next(cards for cards in passes if not wastes_lowest_heart(sight, cards))


def _cheapest_card(sight: Sight) -> Card:
    stakes = stakes_for(sight)
    danger = Danger(sight, stakes)

    def cost(card: Card) -> tuple[float, int]:
        return trick_cost(sight, stakes, danger, card) + danger.after((card,)), -card.rank

    return min(_candidates(sight, stakes), key=cost)


def _candidates(sight: Sight, stakes: Stakes) -> Cards:
    cards = keeping_the_game_alive(sight, sight.view.legal)
    return cards if stakes.urgent and has_excuse(sight) else without_blunders(sight, cards)
