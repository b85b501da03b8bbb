"""Strategies that concern another seat: a shooter, the leader, a partner or a clear seat."""

from games.bots.knowledge.counting import Sight
from games.rules import Suit
from games.rules.messages.message import Message

from .outlook import Outlook, Strategy, sweeping

THREAT = 0.15
"""From this chance of an opponent's moon after some card, the moon is said to need stopping."""


def leader(sight: Sight) -> int | None:
    """Return the opponent who has the lowest total, alone or with a partner, or None."""
    if not sight.goal.ends_at_target:
        return None
    totals = sight.running_totals()
    lowest = [seat for seat, total in enumerate(totals) if total == min(totals)]
    is_alone = {*lowest} == {*sight.rules.side_of(lowest[0])}
    return lowest[0] if is_alone and lowest[0] in sight.opponents else None


def stop_moon(outlook: Outlook) -> Strategy | None:
    sight, rival = outlook.sight, outlook.sight.rival_scorer
    risks = [each.moon_against or 0 for each in outlook.estimates]
    hurts = sight.moon_pays or sight.goal.sweep == "jack"
    if rival is None or not hurts or max(risks) < THREAT or min(risks) == 1:
        return None
    code = "hand_all_to_one" if sight.scorers == (rival,) else "hand_all_to_side"
    aim = Message("aim_stop", other_seat=rival, sweeping=sweeping(sight))
    return Strategy(aim, Message(code, other_seat=rival))


def paint(outlook: Outlook) -> Strategy | None:
    """Return the chip game's strategy for a seat that has taken a heart."""
    sight = outlook.sight
    if not sight.is_painted:
        return None
    if sight.goal.clear(sight.board) and (sight.mine[Suit.HEARTS] or sight.out[Suit.HEARTS]):
        return Strategy(Message("aim_paint"), Message("hand_painted"))
    return Strategy(Message("aim_play_out"))


def cover_partner(outlook: Outlook) -> Strategy | None:
    sight, partner, aim = outlook.sight, outlook.sight.partner, Message("aim_cover")
    if partner is None:
        return None
    legal, value = sight.view.legal, sight.rules.value
    is_winning = not outlook.leads and sight.leading_with(outlook.card)[0] == partner
    if is_winning and value(outlook.card) <= 0 < max(map(value, legal)):
        return Strategy(aim, Message("hand_partner_wins", other_seat=partner))
    for costly in sight.costly_out:
        is_passed = costly in sight.view.passed and sight.view.passes_to == partner
        if is_passed and not (outlook.leads and outlook.card.suit is costly.suit):
            said = Message("hand_partner_holds", other_seat=partner, costly=costly)
            return Strategy(aim, said)
    return None


def hit_leader(outlook: Outlook) -> Strategy | None:
    """Return the strategy of a seat with points to give, when this round could end the game."""
    sight, seat = outlook.sight, leader(outlook.sight)
    if seat is None or not sight.reaches_target(
        max(sight.view.standing.totals) + sight.rules.moon_points
    ):
        return None
    to_give = {*(sight.costly or sight.rules.penalty_cards)}.intersection(sight.view.hand)
    goes_elsewhere = outlook.card in to_give and sight.leading_with(outlook.card)[0] != seat
    if not to_give or goes_elsewhere:
        return None
    total = sight.running_totals()[seat]
    return Strategy(Message("aim_leader"), Message("hand_leader", other_seat=seat, total=total))
