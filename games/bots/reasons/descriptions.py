"""Descriptions of a card by itself, for when no telling fact sets it apart from a worse card."""

from games.bots.strategy.avoiding import SHORT
from games.rules import Suit
from games.rules.messages.message import Message

from . import ducking, taking
from .play import Play


def describe(play: Play, *, for_moon: bool) -> Message | None:
    """Return what playing the card achieves, or None if nothing stands out."""
    if own_suit := ducking.leads_exhausted_suit(play, play):
        return own_suit
    if for_moon:
        facts = (taking.draws_higher, taking.keeps_lead, taking.risks_moon)
        return next(filter(None, (fact(play, play) for fact in facts)), None)
    if play.discards:
        thrown = ducking.throws_top(play, play) or ducking.leaves_low_card(play, play)
        return thrown or _shortest_suit(play) or _keeps_low_guards(play) or _gives_points(play)
    return _lead(play) if play.leads else _must_win(play)


def close_call(play: Play) -> Message | None:
    """Return what a high card stakes now and what it would later, if both can be proved."""
    if play.loses or not play.lower:
        return None
    for costly in filter(play.could_catch, play.sight.costly):
        if play.holders_behind(costly):
            return Message("why_now_or_later", card=play.card, costly=costly)
    if not play.could_cost_more:
        return None
    return Message("why_takes_either_way" if play.takes else "why_either_way", card=play.card)


def _must_win(play: Play) -> Message | None:
    is_lowest = play.cannot_duck and play.takes and play.equals(min(play.holding))
    is_cheapest = play.rules.value(play.card) == min(map(play.rules.value, play.holding))
    return play.fact("must_win") if is_lowest and is_cheapest else None


def _shortest_suit(play: Play) -> Message | None:
    sight, length = play.sight, len(play.holding)
    live = [len(sight.mine[suit]) for suit in Suit if sight.mine[suit] and sight.out[suit]]
    is_shortest = play.suit_may_return and length == min(live) < max(live)
    if not is_shortest or length > SHORT or play.leaves_exit:
        return None
    if length == 1:
        return ducking.empties_suit(play, play)
    return play.fact("shortest_suit", suits=play.suit)


def _keeps_low_guards(play: Play) -> Message | None:
    for costly in play.sight.costly_out:
        mine = play.sight.mine[costly.suit]
        is_low = mine and max(mine) < min(play.sight.costly_in(costly.suit))
        if is_low and play.suit is not costly.suit:
            return play.fact("keeps_low_guards", suits=costly.suit, target=costly)
    return None


def _gives_points(play: Play) -> Message | None:
    others = (Play(play.sight, card) for card in play.sight.view.legal)
    return next(filter(None, (ducking.gives_points(play, other) for other in others)), None)


def _leads_winner(play: Play) -> Message:
    if play.void_opponents and play.could_cost_more:
        return play.fact("leads_into_void", other_seat=play.void_opponents[0], suits=play.suit)
    if play.takes and play.all_may_follow:
        return play.fact("spends_early", suits=play.suit)
    return play.fact("wins_anyway")


def _lead(play: Play) -> Message | None:
    if play.side_loses:
        return play.fact("loses")
    if keeps := ducking.keeps_lower(play, play.lowest):
        return keeps
    if not play.is_low:
        is_only_way_out = not play.takes and not all(
            play.sight.out[card.suit] for card in play.sight.view.hand
        )
        if play.is_dangerous and play.equals(max(play.holding)) and not is_only_way_out:
            return _leads_winner(play)
    if play.can_be_ducked:
        return None
    out = play.lower + play.higher
    return play.fact("leads_beatable", higher=play.higher, out=out, suits=play.suit)
