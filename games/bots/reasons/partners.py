"""Explanations of a play that concern the seat's partner, for hints and reviews.

Each function compares `play` with `other`, and returns a message, or None if it does not apply.
"""

from games.rules.messages.message import Message

from .play import Play


def _adds_to_partner(play: Play) -> int:
    """Return the penalty points that the card adds to a trick that the partner is winning."""
    return max(play.rules.value(play.card), 0) * (play.winner_so_far == play.sight.partner)


def spares_partner(play: Play, other: Play) -> Message | None:
    if _adds_to_partner(other) <= max(play.rules.value(play.card), 0):
        return None
    return play.fact("spares_partner", kept=other.card, other_seat=play.sight.partner)


def loads_partner(play: Play, other: Play) -> Message | None:
    if not spares_partner(other, play):
        return None
    return play.fact("loads_partner", count=_adds_to_partner(play), other_seat=play.sight.partner)


def loads_opponents(play: Play, other: Play) -> Message | None:
    cost = play.rules.value(play.card)
    if play.sight.partner is None or not play.side_loses:
        return None
    is_more = cost > max(play.rules.value(other.card), 0)
    return play.fact("loads_opponents", count=cost) if is_more else None


def leaves_lead(play: Play, other: Play) -> Message | None:
    partner = play.sight.partner
    if partner is None or play.taker != partner or other.loses:
        return None
    return play.fact("leaves_lead", other_seat=partner)


def gives_partner_bonus(play: Play, other: Play) -> Message | None:
    partner = play.sight.partner
    if partner is None or play.taker != partner or play.card not in play.rules.bonus_cards:
        return None
    return play.fact("gives_partner_bonus", other_seat=partner)


def helps_partner_moon(play: Play, other: Play) -> Message | None:
    partner = play.sight.partner
    if partner is None or play.taker != partner or not play.sight.could_shoot(partner):
        return None
    return play.fact("helps_partner_moon", other_seat=partner) if play.penalties else None


def stops_partner_moon(play: Play, other: Play) -> Message | None:
    sight = play.sight
    if sight.partner is None or sight.scorers != (sight.partner,):
        return None
    is_stopped = sight.spoils_moon(play.card, sight.partner)
    return play.fact("stops_partner_moon", other_seat=sight.partner) if is_stopped else None
