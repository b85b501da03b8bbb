"""Explanations of a play that concern ducking (losing tricks), for hints and reviews.

Each function compares `play` with `other`, and returns a message, or None if it does not apply.
"""

from games.bots.knowledge.counting import without
from games.rules.messages.message import Message

from .play import Play

FEW = 3


def loses(play: Play, other: Play) -> Message | None:
    is_safe = play.loses and play.winner_so_far != play.sight.partner
    return play.fact("loses") if is_safe else None


def avoids_void(play: Play, other: Play) -> Message | None:
    if not play.leads or play.voids_behind or not other.void_opponents or other.loses:
        return None
    if not play.sight.out[play.suit]:
        return None
    return play.fact("avoids_void", other_seat=other.void_opponents[0], suits=other.suit)


def leads_low(play: Play, other: Play) -> Message | None:
    is_low = 0 < play.lower < other.lower and play.lower <= min(FEW, play.higher)
    return play.fact("leads_low", count=play.lower) if play.leads and is_low else None


def free_trick(play: Play, other: Play) -> Message | None:
    is_free = not play.sight.still_to_play and play.takes and not play.penalties
    return play.fact("free_trick", kept=other.card) if is_free and play.is_above(other) else None


def first_trick(play: Play, other: Play) -> Message | None:
    is_safe = not play.sight.board.tricks and not play.rules.first_trick_points
    is_safe = is_safe and play.rules.penalty_cards.isdisjoint(play.sight.out[play.suit])
    spends = is_safe and not play.discards and not play.penalties and play.is_above(other)
    return play.fact("first_trick", kept=other.card) if spends else None


def cannot_duck(play: Play, other: Play) -> Message | None:
    if play.leads or not play.is_above(other) or not all(map(play.sight.heads_trick, play.holding)):
        return None
    return play.fact("cannot_duck", kept=other.card)


def ducks_high(play: Play, other: Play) -> Message | None:
    ducks = play.loses and not play.discards and play.is_above(other)
    return play.fact("ducks_high", kept=other.card) if ducks else None


def keeps_lower(play: Play, other: Play) -> Message | None:
    if not play.is_above(other) or play.is_costly or not other.higher:
        return None
    return play.fact("keeps_lower", kept=other.card)


def empties_suit(play: Play, other: Play) -> Message | None:
    if len(play.holding) > 1 or not play.sight.out[play.suit] or len(play.sight.view.hand) <= 2:
        return None
    return play.fact("empties_suit", suits=play.suit)


def keeps_exhausted_suit(play: Play, other: Play) -> Message | None:
    if not play.discards or other.lower + other.higher or not play.lower:
        return None
    return play.fact("keeps_dead", kept=other.card, suits=other.suit)


def sheds_unguarded(play: Play, other: Play) -> Message | None:
    lowest = Play(play.sight, min(play.holding))
    if not play.discards or play.card is not max(play.holding) or lowest.lower <= lowest.higher:
        return None
    return play.fact("sheds_bare", suits=play.suit)


def sheds_high_card(play: Play, other: Play) -> Message | None:
    if not play.discards or play.lower <= other.lower or play.higher > play.lower:
        return None
    if not play.higher:
        return play.fact("sheds_master", suits=play.suit)
    return play.fact(
        "sheds_danger", lower=play.lower, out=play.lower + play.higher, suits=play.suit
    )


def keeps_high_card(play: Play, other: Play) -> Message | None:
    is_danger = sheds_unguarded(other, play) or sheds_high_card(other, play)
    return play.fact("keeps_danger", kept=other.card) if is_danger else None


def keeps_lowest(play: Play, other: Play) -> Message | None:
    if other.lower or not other.higher or not play.lower:
        return None
    return play.fact("keeps_exit", kept=other.card)


def spends_lowest(play: Play, other: Play) -> Message | None:
    return play.fact("spends_exit") if keeps_lowest(other, play) else None


def shortens_suit(play: Play, other: Play) -> Message | None:
    if len(play.holding) != 2 or len(other.holding) <= 2 or not play.sight.out[play.suit]:
        return None
    (kept,) = without(play.holding, play.card)
    return play.fact("shortens", kept=kept, suits=play.suit)


def spends_early(play: Play, other: Play) -> Message | None:
    if not play.leads or play.voids_behind or play.lower <= max(other.lower, play.higher):
        return None
    return play.fact("spends_early", suits=play.suit)


def takes_points(play: Play, other: Play) -> Message | None:
    if not play.takes or not play.cost or not play.rules.bonus_cards.isdisjoint(play.trick):
        return None
    unit = "hearts" if play.sight.goal.unit == "chips" else "points"
    return play.fact(f"takes_{unit}{'_so_far' * bool(play.sight.still_to_play)}", count=play.cost)


def leads_exhausted_suit(play: Play, other: Play) -> Message | None:
    is_dead = play.leads and not play.sight.out[play.suit]
    return play.fact("dead_suit", suits=play.suit) if is_dead else None


def plays_into_void(play: Play, other: Play) -> Message | None:
    if play.loses or not play.void_opponents:
        return None
    return play.fact("meets_void", other_seat=play.void_opponents[0], suits=play.suit)


def takes_lead(play: Play, other: Play) -> Message | None:
    return play.fact("takes_lead") if play.takes else None


def may_take(play: Play, other: Play) -> Message | None:
    return play.fact("may_take") if other.side_loses and not play.loses and not play.takes else None


def leaves_higher(play: Play, other: Play) -> Message | None:
    if not other.is_above(play) or other.is_costly:
        return None
    return play.fact("leaves_higher", kept=other.card)
