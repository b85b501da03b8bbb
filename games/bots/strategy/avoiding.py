"""Strategies for avoiding points: the queen, voids, exit cards and losing the lead."""

from games.bots.knowledge.counting import Sight
from games.rules import Card, Suit
from games.rules.messages.message import Message

from .outlook import Outlook, Strategy, ducks_every_lead, guards, named

ENOUGH_GUARDS = 3
SHORT = 2
LONG_HAND = 6
LIKELY = 0.6
"""The chance from which a lead is expected to lose its trick, or to win it."""


def stay_safe(outlook: Outlook) -> Strategy | None:
    kept, out = outlook.kept, outlook.sight.out
    if outlook.takes is not False or not all(ducks_every_lead(kept[s], out[s]) for s in Suit):
        return None
    live = [suit for suit in Suit if kept[suit] and out[suit]]
    grounds = Message("hand_safe", card=outlook.card)
    if len(live) == 1:
        low = tuple(card for card in kept[live[0]][::-1] if card < min(out[card.suit]))
        lasts = len(low) == min(len(kept[live[0]]), len(out[live[0]]), SHORT)
        if lasts:
            grounds = Message(
                "hand_safe_under",
                card=outlook.card,
                cards=named(low),
                count=len(low),
                suits=live[0],
            )
    return Strategy(Message("aim_safe"), grounds)


def flush(outlook: Outlook) -> Strategy | None:
    sight = outlook.sight
    for costly in sight.costly_out:
        mine = sight.mine[costly.suit]
        is_partners = costly in sight.view.passed and sight.view.passes_to == sight.partner
        if not mine or is_partners or max(mine) > min(sight.costly_in(costly.suit)):
            continue
        if {*mine}.isdisjoint(sight.costly) and (
            outlook.card in mine if outlook.leads else outlook.kept[costly.suit]
        ):
            grounds = Message("hand_all_below", costly=costly, suits=costly.suit)
            return Strategy(Message("aim_flush", costly=costly), grounds)
    return None


def lose_lead(outlook: Outlook) -> Strategy | None:
    sight, card = outlook.sight, outlook.card
    is_risky = sight.board.hearts_broken or any(sight.board.voids[s] for s in sight.opponents)
    if not outlook.leads or not is_risky or (outlook.own.trick or 0) > 1 - LIKELY:
        return None
    seats = [seat for seat in sight.opponents if sight.board.voids[seat]]
    grounds = None
    if seats:
        suit = next(suit for suit in Suit if suit in sight.board.voids[seats[0]])
        if sight.mine[suit] and suit is not card.suit:
            grounds = Message("hand_void_opponent", other_seat=seats[0], suits=suit)
    return Strategy(Message("aim_lose_lead"), grounds)


def guard(outlook: Outlook) -> Strategy | None:
    """Return the strategy of a hand that holds a costly card."""
    sight = outlook.sight
    costly = next((c for c in sight.costly if c in sight.view.hand), None)
    if costly is None:
        return None
    shed, count = Message("aim_shed", card=costly), len(guards(sight, sight.view.hand, costly))
    if outlook.card is costly or not sight.out[costly.suit]:
        return Strategy(shed)
    if count >= ENOUGH_GUARDS:
        grounds = Message("hand_guards", costly=costly, count=count)
        return Strategy(Message("aim_guard", guarded=costly), grounds)
    outlasting = [suit for suit in Suit if len(sight.out[suit]) > len(sight.mine[suit])]
    others = [suit for suit in outlasting if suit is not costly.suit]
    suit = min(others, key=lambda suit: len(sight.mine[suit]), default=None)
    if suit is None:
        return Strategy(shed)
    if not sight.mine[suit]:
        return Strategy(shed, Message("hand_void_ready", card=costly, suits=suit))
    return Strategy(Message("aim_void"), Message("hand_void_for", costly=costly, suits=suit))


def shed_catcher(outlook: Outlook) -> Strategy | None:
    sight = outlook.sight
    for costly in sight.costly_out:
        top = max(sight.mine[costly.suit], default=costly)
        if top > costly and len(guards(sight, sight.view.hand, costly)) < ENOUGH_GUARDS:
            grounds = Message("hand_catcher", card=top, target=costly)
            return Strategy(Message("aim_shed", card=top), grounds)
    return None


def make_void(outlook: Outlook) -> Strategy | None:
    sight, hand = outlook.sight, outlook.sight.view.hand
    short = [
        suit
        for suit in Suit
        if 0 < len(sight.mine[suit]) <= SHORT
        and len(sight.out[suit]) > len(sight.others) * len(sight.mine[suit])
        and suit is not Suit.HEARTS
        and not {*sight.costly_in(suit)}.intersection((*hand, *sight.costly_out))
    ]
    suit = min(short, key=lambda suit: len(sight.mine[suit]), default=None)
    has_high_card = any(card.suit is not suit and _is_high(sight, card) for card in hand)
    if suit is None or len(hand) < LONG_HAND or not has_high_card:
        return None
    grounds = Message("hand_short", suits=suit, cards=named(sight.mine[suit][::-1]))
    return Strategy(Message("aim_void"), grounds)


def keep_exit(outlook: Outlook) -> Strategy | None:
    sight = outlook.sight
    kept = [card for cards in outlook.kept.values() for card in cards]
    exits = [card for card in kept if sight.higher_out(card) and not sight.lower_out(card)]
    if not exits or not any(_is_high(sight, card) for card in kept):
        return None
    card = max(exits, key=lambda card: (len(sight.higher_out(card)), -card.rank))
    return Strategy(Message("aim_exit"), Message("hand_exit", card=card, suits=card.suit))


def _is_high(sight: Sight, card: Card) -> bool:
    return len(sight.lower_out(card)) > len(sight.higher_out(card))
