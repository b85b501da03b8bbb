"""The Medium computer player. It counts cards, and plays the one with the least expected cost.

A card's cost is the expected points in this trick (`trick`), adjusted for the state of the game
(`pricing`), plus the points that the remaining hand risks (`danger`). It shoots a nearly certain
moon.
"""

from itertools import combinations
from random import Random

from games.bots.knowledge.counting import Sight
from games.bots.tactics.blunders import has_excuse, wastes_lowest_heart, without_blunders
from games.bots.tactics.house_rules import heeding_house_rules
from games.bots.tactics.partners import card_for_side_moon, side_is_shooting, sparing_partner
from games.bots.tactics.priorities import keeping_the_game_alive, stopping_a_moon
from games.rules import PASS_SIZE, Card, Cards, SeatView

from . import shooting
from .danger import Danger
from .pricing import Pricing, pricing_for
from .trick import trick_cost


def choose(view: SeatView, rng: Random) -> Cards:
    sight = Sight(view)
    if view.board is None:
        return _pick_pass(sight)
    if len(plain := heeding_house_rules(sight, view.legal)) < len(view.legal):
        return plain[-1:]
    if shooting.should_shoot(sight):
        return (shooting.pick_card(sight),)
    if side_is_shooting(sight):
        return (card_for_side_moon(sight),)
    return (_cheapest_card(sight),)


def _pick_pass(sight: Sight) -> Cards:
    if for_moon := shooting.pass_for_sure_moon(sight):
        return for_moon
    danger = Danger(sight, pricing_for(sight))
    passes = sorted(combinations(sight.view.hand, PASS_SIZE), key=danger.after_passing)
    return next(cards for cards in passes if not wastes_lowest_heart(sight, cards))


def _cheapest_card(sight: Sight) -> Card:
    pricing = pricing_for(sight)
    danger = Danger(sight, pricing)

    def cost(card: Card) -> tuple[float, int]:
        return trick_cost(sight, pricing, danger, card) + danger.after((card,)), -card.rank

    return min(_candidates(sight, pricing), key=cost)


def _candidates(sight: Sight, pricing: Pricing) -> Cards:
    cards = keeping_the_game_alive(sight, sight.view.legal)
    if sight.partner is not None:  # Two seats gather a moon without the signs of trying for one.
        cards = stopping_a_moon(sight, cards)
    if pricing.urgent and has_excuse(sight):
        return cards
    return without_blunders(sight, sparing_partner(sight, cards))
