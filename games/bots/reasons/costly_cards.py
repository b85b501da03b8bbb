"""Explanations of a play that concern a costly card, such as the Q♠, for hints and reviews.

Each function compares `play` with `other`, and returns a message, or None if it does not apply.
"""

from games.rules import Card
from games.rules.messages.message import Message

from .play import Play

PLENTY_OF_GUARDS = 4


def sheds(play: Play, other: Play, costly: Card) -> Message | None:
    return _fact(play, "sheds_costly", costly) if play.card is costly and play.side_loses else None


def keeps(play: Play, other: Play, costly: Card) -> Message | None:
    misses = sheds(other, play, costly) and not (play.is_costly and play.loses)
    return _fact(play, "keeps_costly", costly) if misses else None


def ducks(play: Play, other: Play, costly: Card) -> Message | None:
    is_there = costly in play.sight.trick.cards
    return _fact(play, "ducks_costly", costly) if is_there and play.side_loses else None


def takes(play: Play, other: Play, costly: Card) -> Message | None:
    if costly not in play.trick or play.loses:
        return None
    return _fact(play, "takes_costly" if play.takes else "may_take_costly", costly)


def sheds_catcher(play: Play, other: Play, costly: Card) -> Message | None:
    """Return a message if the play safely sheds a card that could catch the costly card.

    That is a higher card of the costly card's suit.
    """
    if not play.could_catch(costly) or (play.holders_behind(costly) and not play.loses):
        return None
    if play.risks_itself:
        return _fact(play, "pays_for_catcher", costly, count=play.rules.value(play.card))
    if not play.loses and (holder := play.passed_to(costly)) is not None:
        return _fact(play, "holder_has_played", costly, other_seat=holder)
    return _fact(play, "sheds_costly_catcher", costly)


def leaves_catcher(play: Play, other: Play, costly: Card) -> Message | None:
    if play.could_catch(costly) or not sheds_catcher(other, play, costly):
        return None
    return _fact(play, "leaves_costly_catcher", costly, kept=other.card)


def cannot_catch_own(play: Play, other: Play, costly: Card) -> Message | None:
    is_above = play.suit is costly.suit and play.card > costly and not play.discards
    is_safe = is_above and not play.cost and play.guarded(costly) is costly
    return _fact(play, "safe_from_costly", costly) if is_safe else None


def stays_under(play: Play, other: Play, costly: Card) -> Message | None:
    if costly not in play.sight.costly_out or not play.is_guard(costly) or play.discards:
        return None
    if not play.leads or other.suit is costly.suit:
        return _fact(play, "stays_under_costly", costly) if risks(other, play, costly) else None
    if (holder := play.passed_to(costly)) is not None:
        is_opponent = holder != play.sight.partner
        return (
            _fact(play, "flushes_passed_costly", costly, other_seat=holder) if is_opponent else None
        )
    return _fact(play, "flushes_costly", costly)


def risks(play: Play, other: Play, costly: Card) -> Message | None:
    """Return a message if a later opponent could drop the costly card on the card played."""
    holders = [seat for seat in play.holders_behind(costly) if seat != play.sight.partner]
    if play.loses or not holders:
        return None
    if play.could_catch(costly):
        if (holder := play.passed_to(costly)) is not None:
            return _fact(play, "risks_passed_costly", costly, other_seat=holder)
        return _fact(play, "risks_costly", costly)
    throwers = [seat for seat in play.voids_behind if seat in holders]
    if not throwers or not play.sight.board.tricks:
        return None
    return _fact(play, "risks_costly_discard", costly, other_seat=throwers[0], suits=play.suit)


def avoids_suit(play: Play, other: Play, costly: Card) -> Message | None:
    """Return a message if `other` is a lead that could catch the costly card, in another suit."""
    is_risk = other.leads and other.could_catch(costly) and risks(other, play, costly)
    is_avoided = is_risk and play.suit is not costly.suit
    return _fact(play, "avoids_costly_suit", costly, kept=other.card) if is_avoided else None


def empties_suit(play: Play, other: Play, costly: Card) -> Message | None:
    if play.guarded(costly) is not costly or play.suit is costly.suit:
        return None
    can_go_now = play.discards and costly in play.sight.view.legal
    if can_go_now or len(play.holding) > 1 or not play.suit_may_return:
        return None
    return _fact(play, "empties_suit_for_costly", costly, suits=play.suit)


def keeps_guard(play: Play, other: Play, costly: Card) -> Message | None:
    if play.suit is costly.suit or not other.is_guard(costly) or not play.guarded(costly):
        return None
    if sum(card < costly for card in other.holding) > PLENTY_OF_GUARDS:
        return None
    return play.fact("keeps_guard", kept=other.card, guarded=play.guarded(costly))


def spends_guard(play: Play, other: Play, costly: Card) -> Message | None:
    if not keeps_guard(other, play, costly):
        return None
    return play.fact("spends_guard", guarded=play.guarded(costly))


def holds_back(play: Play, other: Play, costly: Card) -> Message | None:
    if other.card is not costly or other.loses or play.leads or play.risks_itself:
        return None
    if other.takes and play.loses:
        return _fact(play, "ducks_own_costly", costly, count=play.rules.value(costly))
    return _fact(play, "holds_back_costly", costly)


def offers(play: Play, other: Play, costly: Card) -> Message | None:
    """Return a message if the costly card is played in the hope that an opponent beats it."""
    if play.card is not costly or play.loses:
        return None
    for over in play.sight.higher_out(costly):
        if any(seat in play.sight.opponents for seat in play.holders_behind(over)):
            return _fact(play, "offers_costly", costly, over=over, count=play.rules.value(costly))
    return None


def _fact(play: Play, code: str, costly: Card, **params: object) -> Message:
    return play.fact(code, costly=costly, points=play.rules.value(costly), **params)
