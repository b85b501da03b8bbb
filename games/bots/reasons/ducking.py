"""Explanations of a play that concern ducking (losing tricks), for hints and reviews.

Each function compares `play` with `other`, and returns a message, or None if it does not apply.
"""

from games.bots.knowledge.counting import without
from games.rules.messages.message import Message

from .play import Play

FEW = 3
LOW_RANK = 6
"""A player calls a card up to this rank low, whichever cards are still out."""


def loses(play: Play, other: Play) -> Message | None:
    is_safe = play.loses and play.winner_so_far != play.sight.partner
    return play.fact("loses") if is_safe else None


def ducks_points(play: Play, other: Play) -> Message | None:
    points = sum(map(play.rules.value, play.sight.trick.cards))
    if not play.side_loses or other.loses or points <= 0 or play.sight.goal.unit == "chips":
        return None
    return play.fact("ducks_points", count=points)


def ducks_void(play: Play, other: Play) -> Message | None:
    if play.leads or not play.loses or other.loses or not play.void_opponents:
        return None
    return play.fact("ducks_void", other_seat=play.void_opponents[0], suits=play.suit)


def avoids_exhausted_suit(play: Play, other: Play) -> Message | None:
    if play.takes or not leads_exhausted_suit(other, play):
        return None
    return play.fact("avoids_dead_suit", suits=other.suit)


def stays_beatable(play: Play, other: Play) -> Message | None:
    """Return a message if no card can duck, and a later seat could beat the lowest."""
    if not play.cannot_duck or not other.is_above(play) or not play.equals(min(play.holding)):
        return None
    between = (card for card in play.sight.higher_out(play.card) if card < other.card)
    over = next((card for card in between if play.holders_behind(card)), None)
    return play.fact("stays_beatable", over=over) if over else None


def can_be_beaten(play: Play, other: Play) -> Message | None:
    is_open = play.leads and other.takes and not play.takes and not play.loses
    is_likely = play.higher >= play.lower and not play.can_be_ducked
    return play.fact("can_be_beaten", kept=other.card) if is_open and is_likely else None


def wins_early(play: Play, other: Play) -> Message | None:
    """Return a message if the play risks a trick that `other` would duck, while that is safest."""
    is_risked = not play.leads and not play.loses and other.loses and play.is_above(other)
    if (
        not is_risked
        or not play.lower
        or play.penalties
        or not play.all_may_follow
        or not play.sight.still_to_play
    ):
        return None
    if any(play.could_catch(card) and play.holders_behind(card) for card in play.sight.costly):
        return None
    if not play.lowest.is_low:
        return play.fact("wins_while_safe", suits=play.suit)
    kept = play.saves(play.lowest)
    return play.fact("wins_early", kept=kept.card, suits=play.suit) if kept else None


def keeps_way_out(play: Play, other: Play) -> Message | None:
    is_kept = not play.higher and other.higher > other.lower and play.suit is not other.suit
    return play.fact("keeps_way_out", kept=other.card) if is_kept else None


def gives_points(play: Play, other: Play) -> Message | None:
    cost = play.rules.value(play.card)
    is_more = play.discards and play.side_loses and cost > max(play.rules.value(other.card), 0)
    is_scored = play.sight.goal.unit == "points"
    return play.fact("gives_points", count=cost) if is_more and is_scored else None


def avoids_void(play: Play, other: Play) -> Message | None:
    if not play.leads or play.voids_behind or not other.void_opponents or other.loses:
        return None
    if other.penalties or not play.sight.out[play.suit]:
        return None
    return play.fact("avoids_void", other_seat=other.void_opponents[0], suits=other.suit)


def leads_low(play: Play, other: Play) -> Message | None:
    is_low = 0 < play.lower < other.lower and play.lower <= min(FEW, play.higher)
    is_low = is_low and (other.is_above(play) or not play.can_be_ducked)
    return play.fact("leads_low", count=play.lower) if play.leads and is_low else None


def free_trick(play: Play, other: Play) -> Message | None:
    is_free = not play.sight.still_to_play and play.takes and not play.penalties
    if not is_free or not play.is_above(other):
        return None
    if kept := play.saves(other):
        return play.fact("free_trick", kept=kept.card)
    return play.fact("free_lead") if other.loses else None


def pays_to_shed(play: Play, other: Play) -> Message | None:
    """Return a message if the play takes a few points that `other` would duck."""
    is_chosen = play.takes and other.loses and play.is_above(other) and play.lower > other.lower
    is_cheap = 0 < play.cost <= FEW and play.sight.goal.unit == "points"
    if not is_chosen or not is_cheap or play.sight.still_to_play:
        return None
    if (kept := play.leaves_exit) and not kept.lower:
        return play.fact("pays_for_exit", kept=kept.card, count=play.cost)
    return play.fact("pays_to_shed", count=play.cost) if play.could_cost_more else None


def risks_few_points(play: Play, other: Play) -> Message | None:
    """Return a message if a high card risks a few points that `other` would duck."""
    is_chosen = not play.leads and not play.loses and other.loses and play.saves(other)
    is_cheap = 0 < play.cost <= FEW and play.sight.goal.unit == "points"
    if not is_chosen or not is_cheap or play.is_low or not play.all_may_follow:
        return None
    if not play.could_cost_more or any(play.could_catch(card) for card in play.sight.costly):
        return None
    return play.fact("risks_few_points") if play.sight.still_to_play else None


def first_trick(play: Play, other: Play) -> Message | None:
    is_safe = not play.sight.board.tricks and not play.rules.first_trick_points
    is_safe = is_safe and play.rules.penalty_cards.isdisjoint(play.sight.out[play.suit])
    kept = play.saves(other) if is_safe and not play.discards and not play.penalties else None
    return play.fact("first_trick", kept=kept.card) if kept else None


def cannot_duck(play: Play, other: Play) -> Message | None:
    kept = play.saves(other) if play.cannot_duck else None
    return play.fact("cannot_duck", kept=kept.card) if kept else None


def ducks_high(play: Play, other: Play) -> Message | None:
    kept = play.saves(other) if play.loses and not play.discards else None
    return play.fact("ducks_high", kept=kept.card) if kept else None


def keeps_lower(play: Play, other: Play) -> Message | None:
    """Return a message unless the play is a discard, since almost any discard keeps the card."""
    kept = None if play.discards else play.saves(other)
    return play.fact("keeps_lower", kept=kept.card) if kept and kept.is_low else None


def leaves_low_card(play: Play, other: Play) -> Message | None:
    """Return a message if a discard leaves one card in its suit, and that is worth keeping."""
    if not play.discards or not (kept := play.leaves_exit) or kept.lower == play.lower:
        return None
    out = kept.lower + kept.higher
    return play.fact("leaves_low", kept=kept.card, higher=kept.higher, out=out, suits=play.suit)


def empties_suit(play: Play, other: Play) -> Message | None:
    if len(play.holding) > 1 or not play.suit_may_return or len(play.sight.view.hand) <= FEW:
        return None
    return play.fact("empties_suit", suits=play.suit)


def keeps_exhausted_suit(play: Play, other: Play) -> Message | None:
    if not play.discards or other.lower + other.higher or not play.lower:
        return None
    return play.fact("keeps_dead", kept=other.card, suits=other.suit)


def can_wait(play: Play, other: Play) -> Message | None:
    """Return why `other`, a high or costly card, is in no hurry to be played."""
    if not other.lower + other.higher:
        return play.fact("waits_dead", kept=other.card, suits=other.suit)
    rest = without(other.holding, play.card, *play.sight.costly)
    lower = [Play(play.sight, card) for card in rest if card < other.card]
    count = sum(other.is_costly or each.is_low for each in lower)
    is_covered = count >= (FEW if other.is_costly else 2)
    return play.fact("waits_covered", kept=other.card, count=count) if is_covered else None


def ducks_higher(play: Play, other: Play) -> Message | None:
    """Return a message if `other` is the higher duck that a player would expect to see."""
    return Message("why_usual_duck", other=other.card) if ducks_high(other, play) else None


def sheds_unguarded(play: Play, other: Play) -> Message | None:
    lowest = Play(play.sight, min(play.holding))
    if not play.discards or play.card is not max(play.holding) or lowest.lower <= lowest.higher:
        return None
    if not play.is_dangerous or lowest.lower < 2 or lowest.card.rank <= LOW_RANK:
        return None
    return play.fact("sheds_bare", suits=play.suit)


def sheds_high_card(play: Play, other: Play) -> Message | None:
    if not play.discards or play.lower <= other.lower or play.higher >= play.lower:
        return None
    guards = [card for card in play.holding if len(play.sight.lower_out(card)) < FEW]
    if not play.is_dangerous or len(without(tuple(guards), play.card)) >= 2:
        return None
    if not play.higher:
        return play.fact("sheds_master", suits=play.suit)
    return play.fact(
        "sheds_danger", lower=play.lower, out=play.lower + play.higher, suits=play.suit
    )


def throws_top(play: Play, other: Play) -> Message | None:
    is_top = play.discards and play.card is max(play.holding)
    is_high = play.lower > play.higher and play.is_dangerous
    return play.fact("throws_top", suits=play.suit) if is_top and is_high else None


def keeps_high_card(play: Play, other: Play) -> Message | None:
    is_danger = sheds_unguarded(other, play) or sheds_high_card(other, play)
    return play.fact("keeps_danger", kept=other.card) if is_danger else None


def keeps_lowest(play: Play, other: Play) -> Message | None:
    if not other.is_only_lowest or not other.higher or not play.lower:
        return None
    return play.fact("keeps_exit", kept=other.card)


def spends_lowest(play: Play, other: Play) -> Message | None:
    return play.fact("spends_exit") if keeps_lowest(other, play) else None


def shortens_suit(play: Play, other: Play) -> Message | None:
    if len(play.holding) != 2 or len(other.holding) <= 2 or not play.suit_may_return:
        return None
    if (play.leads and play.takes) or play.leaves_exit:
        return None
    (kept,) = without(play.holding, play.card)
    return play.fact("shortens", kept=kept, suits=play.suit)


def spends_early(play: Play, other: Play) -> Message | None:
    if not play.leads or not play.all_may_follow or play.lower <= max(other.lower, play.higher):
        return None
    if play.lower + play.higher < 2 * len(play.sight.others) or play.penalties:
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
    if not other.saves(play):
        return None
    return play.fact("leaves_higher", kept=other.card)
