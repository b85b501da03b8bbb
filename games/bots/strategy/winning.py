"""Strategies that win tricks: a moon, a bonus card or a free trick."""

from games.bots.estimates import Estimate
from games.bots.knowledge.counting import Sight
from games.bots.tactics.moons import moon_is_worth_trying
from games.rules import Suit
from games.rules.messages.message import Message

from .outlook import Outlook, Strategy, named, sweeping

MOON_CHANCE = 0.3
"""From this chance of a moon in the play-outs, the hand is said to try for one."""
BONUS_CHANCE = 0.5
TOP_SHARE = 0.75
"""The share of top cards from which a hand will find it hard to lose the lead."""
LONG_HAND = 7
MOST_GAPS = 2


def tries_for_moon(sight: Sight, estimate: Estimate, least: float = MOON_CHANCE) -> bool:
    pays = sight.moon_pays or sight.goal.sweep == "jack"
    return pays and (estimate.moon or 0) >= least


def shoot(outlook: Outlook) -> Strategy | None:
    sight = outlook.sight
    if undecided := _decide(sight):
        return undecided
    if not tries_for_moon(sight, outlook.own):
        return None
    aim, hearts = Message("aim_moon", sweeping=sweeping(sight)), sight.mine[Suit.HEARTS]
    if hearts and not sight.higher_out(min(hearts)) and sight.out[Suit.HEARTS]:
        return Strategy(aim, Message("hand_top_hearts"))
    return Strategy(aim, Message("hand_no_opponent_scored" if sight.scorers else "hand_weak_first"))


def _decide(sight: Sight) -> Strategy | None:
    """Return the strategy of a hand that is full of top cards, before any point is taken."""
    hand, hearts = sight.view.hand, sight.mine[Suit.HEARTS]
    if sight.scorers or len(hand) < LONG_HAND or not hearts or not moon_is_worth_trying(sight):
        return None
    top = [card for card in hand if len(sight.higher_out(card)) <= 1 < len(sight.lower_out(card))]
    gaps = sight.higher_out(min(hearts))
    if len(top) < TOP_SHARE * len(hand) or len(gaps) > MOST_GAPS:
        return None
    aim = Message("aim_decide", sweeping=sweeping(sight))
    if not gaps:
        return Strategy(aim, Message("hand_too_high"))
    return Strategy(aim, Message("hand_too_high_gap", cards=named(gaps), count=len(gaps)))


def win_bonus(outlook: Outlook) -> Strategy | None:
    sight = outlook.sight
    if (outlook.own.jack or 0) < BONUS_CHANCE:
        return None
    for bonus in sight.bonus:
        aim, top = Message("aim_bonus", bonus=bonus), max(sight.mine[bonus.suit], default=bonus)
        if bonus in sight.view.hand:
            return Strategy(aim)
        if bonus in sight.out[bonus.suit] and top > bonus:
            return Strategy(aim, Message("hand_catcher", card=top, target=bonus))
    return None


def take_free_trick(outlook: Outlook) -> Strategy | None:
    sight, card = outlook.sight, outlook.card
    is_free = not sight.still_to_play and outlook.takes and not sight.penalties_with(card)
    is_chosen = any(not sight.heads_trick(each) for each in sight.view.legal)
    return Strategy(Message("aim_free"), Message("hand_free")) if is_free and is_chosen else None
