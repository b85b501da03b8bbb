"""Facts about the queen of spades. Each names her, so that she is marked."""

from games.rules import QUEEN_OF_SPADES, Suit
from games.rules.messages.message import Message

from .play import Play


def sheds(play: Play, other: Play) -> Message | None:
    return play.fact("sheds_queen") if play.is_queen and play.loses else None


def keeps(play: Play, other: Play) -> Message | None:
    return _fact(play, "keeps_queen") if sheds(other, play) else None


def ducks(play: Play, other: Play) -> Message | None:
    is_there = QUEEN_OF_SPADES in play.penalties and not play.is_queen
    return _fact(play, "ducks_queen") if is_there and play.loses else None


def takes(play: Play, other: Play) -> Message | None:
    if QUEEN_OF_SPADES not in play.penalties or play.loses:
        return None
    return _fact(play, "takes_queen" if play.takes else "may_take_queen")


def sheds_catcher(play: Play, other: Play) -> Message | None:
    if not play.could_catch_queen or (play.queens_behind and not play.loses):
        return None
    if not play.loses and (holder := play.queen_passed_to) is not None:
        return _fact(play, "queen_has_played", other_seat=holder)
    return _fact(play, "sheds_catcher")


def leaves_catcher(play: Play, other: Play) -> Message | None:
    if play.could_catch_queen or not sheds_catcher(other, play):
        return None
    return _fact(play, "leaves_catcher", kept=other.card)


def safe_from_her(play: Play, other: Play) -> Message | None:
    is_above = play.suit is Suit.SPADES and play.card > QUEEN_OF_SPADES and not play.discards
    is_safe = is_above and play.guarded is QUEEN_OF_SPADES
    return _fact(play, "safe_from_queen") if is_safe else None


def stays_under(play: Play, other: Play) -> Message | None:
    if not play.sight.queen_out or not play.is_low_spade or play.discards:
        return None
    if not play.leads or other.suit is Suit.SPADES:
        return _fact(play, "stays_under") if invites(other, play) else None
    if (holder := play.queen_passed_to) is not None:
        return _fact(play, "flushes_passed", other_seat=holder)
    return _fact(play, "flushes")


def invites(play: Play, other: Play) -> Message | None:
    if play.loses or not play.queens_behind:
        return None
    if play.could_catch_queen:
        if (holder := play.queen_passed_to) is not None:
            return _fact(play, "invites_passed", other_seat=holder)
        return _fact(play, "invites")
    throwers = [seat for seat in play.voids_behind if seat in play.queens_behind]
    if not throwers or not play.sight.board.tricks:
        return None
    return _fact(play, "invites_void", other_seat=throwers[0], suits=play.suit)


def makes_way(play: Play, other: Play) -> Message | None:
    if play.guarded is not QUEEN_OF_SPADES or play.suit is Suit.SPADES:
        return None
    if len(play.holding) > 1 or not play.sight.out[play.suit]:
        return None
    return _fact(play, "makes_way", suits=play.suit)


def keeps_guard(play: Play, other: Play) -> Message | None:
    if play.suit is Suit.SPADES or not other.is_low_spade or not play.guarded:
        return None
    return play.fact("keeps_guard", kept=other.card, guarded=play.guarded)


def spends_guard(play: Play, other: Play) -> Message | None:
    return play.fact("spends_guard", guarded=play.guarded) if keeps_guard(other, play) else None


def holds_back(play: Play, other: Play) -> Message | None:
    return (
        _fact(play, "holds_back") if other.is_queen and not other.loses and not play.leads else None
    )


def _fact(play: Play, code: str, **params: object) -> Message:
    return play.fact(code, queen=QUEEN_OF_SPADES, **params)
