"""Explanations of a play that concern a bonus card, such as the J♦, for hints and reviews.

Each function compares `play` with `other`, and returns a message, or None if it does not apply.
"""

from games.rules import Card
from games.rules.messages.message import Message

from .play import Play


def takes(play: Play, other: Play, bonus: Card) -> Message | None:
    return _fact(play, "takes_bonus", bonus) if play.takes and bonus in play.trick else None


def may_take(play: Play, other: Play, bonus: Card) -> Message | None:
    is_open = bonus in play.trick and not play.takes and not play.loses
    return _fact(play, "may_take_bonus", bonus) if is_open else None


def gives(play: Play, other: Play, bonus: Card) -> Message | None:
    return _fact(play, "gives_bonus", bonus) if play.side_loses and bonus in play.trick else None


def keeps(play: Play, other: Play, bonus: Card) -> Message | None:
    if other.card is bonus:
        return _fact(play, "keeps_bonus", bonus)
    if other.could_catch(bonus) and not play.is_above(other):
        return _fact(play, "keeps_bonus_catcher", bonus, kept=other.card)
    return None


def may_catch(play: Play, other: Play, bonus: Card) -> Message | None:
    in_play = bonus in (*play.sight.out[play.suit], *play.sight.trick.cards)
    if not in_play or play.loses or play.suit is not bonus.suit or play.card < bonus:
        return None
    return _fact(play, "may_catch_bonus", bonus)


def _fact(play: Play, code: str, bonus: Card, **params: object) -> Message:
    return play.fact(code, bonus=bonus, points=play.rules.value(bonus), **params)
