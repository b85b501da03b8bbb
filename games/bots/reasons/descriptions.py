"""Descriptions of a card by itself, for when no telling fact sets it apart from a worse card."""

from statistics import median

from games.rules import Suit
from games.rules.messages.message import Message

from . import ducking, taking
from .play import Play


def describe(play: Play, *, for_moon: bool) -> Message | None:
    """Return what playing the card achieves, or None if nothing stands out."""
    if own_suit := ducking.leads_exhausted_suit(play, play):
        return own_suit
    if for_moon:
        return taking.keeps_lead(play, play) or taking.risks_moon(play, play)
    if play.discards:
        return ducking.throws_top(play, play) or _shortest_suit(play)
    return _lead(play) if play.leads else None


def _shortest_suit(play: Play) -> Message | None:
    sight, length = play.sight, len(play.holding)
    live = [len(sight.mine[suit]) for suit in Suit if sight.mine[suit] and sight.out[suit]]
    is_shortest = sight.out[play.suit] and length == min(live) < max(live)
    if not is_shortest or length > ducking.FEW:
        return None
    return play.fact("shortest_suit", suits=play.suit)


def _lead(play: Play) -> Message | None:
    if play.higher >= max(play.lower, 2):
        out = play.lower + play.higher
        return play.fact("leads_beatable", higher=play.higher, out=out, suits=play.suit)
    is_high = play.lower > play.higher and play.card.rank >= median(
        card.rank for card in play.holding
    )
    return play.fact("wins_anyway") if is_high and play.is_dangerous else None
