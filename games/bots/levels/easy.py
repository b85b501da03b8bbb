"""The Easy computer player. It passes high cards and plays low ones, without planning ahead."""

from random import Random

from games.bots.knowledge.counting import Sight, by_suit
from games.bots.tactics.blunders import without_blunders
from games.bots.tactics.house_rules import heeding_house_rules
from games.bots.tactics.partners import card_for_side_moon, side_is_shooting, sparing_partner
from games.bots.tactics.priorities import stopping_a_moon
from games.rules import PASS_SIZE, Card, Cards, SeatView

# How often it ducks with its highest losing card, and not its lowest.
DUCKS_HIGH = 0.5


def choose(view: SeatView, rng: Random) -> Cards:
    sight = Sight(view)
    if view.board is None:
        by_danger = sorted(view.hand, key=lambda card: (_danger(sight, card), rng.random()))
        return tuple(sorted(by_danger[-PASS_SIZE:]))
    cards = heeding_house_rules(sight, view.legal)
    if sight.partner is not None:
        if side_is_shooting(sight):
            return (card_for_side_moon(sight),)
        cards = stopping_a_moon(sight, cards)
    cards = without_blunders(sight, sparing_partner(sight, cards))
    if sight.trick.led is None:
        return (_lead(sight, cards, rng),)
    if cards[0].suit is sight.trick.led:
        return (_follow(sight, cards, rng),)
    return (max(cards, key=lambda card: (view.rules.value(card), card.rank)),)


def _is_risky(sight: Sight, card: Card) -> bool:
    """Whether `card` is a costly card, such as the Q♠, or is above one in its suit."""
    return any(each.suit is card.suit and each.rank <= card.rank for each in sight.costly)


def _danger(sight: Sight, card: Card) -> int:
    """Score how much Easy wants to pass `card`. It avoids passing penalty cards to its partner."""
    if sight.view.passes_to == sight.partner:
        return card.rank - 20 * (card in sight.rules.penalty_cards or _is_risky(sight, card))
    return card.rank + sight.rules.value(card) + 3 * _is_risky(sight, card)


def _lead(sight: Sight, cards: Cards, rng: Random) -> Card:
    """Choose a lead: the lowest card of a partly random suit, avoiding high or risky cards."""
    lowest = [suit[0] for suit in by_suit(cards).values() if suit]
    return min(lowest, key=lambda card: card.rank + 20 * _is_risky(sight, card) + rng.uniform(0, 6))


def _follow(sight: Sight, cards: Cards, rng: Random) -> Card:
    rules, last = sight.rules, not sight.still_to_play
    winners = [card for card in cards if sight.heads_trick(card)]
    ducks = [card for card in cards if card not in winners and rules.value(card) >= 0]
    prizes = [c for c in winners if sight.points_with(c) < 0]
    if prizes and (last or rules.value(prizes[-1]) == 0):
        return prizes[-1]
    plain = [card for card in cards if not rules.value(card) and not _is_risky(sight, card)]
    harmless = [card for card in plain if not sight.penalties_with(card)]
    if harmless and not sight.board.tricks:
        return harmless[-1]
    if ducks:
        return ducks[-1] if rng.random() < DUCKS_HIGH else ducks[0]
    cheap = [c for c in cards if c not in sight.costly and rules.value(c) >= 0] or list(cards)
    return cheap[-1] if last else cheap[0]
