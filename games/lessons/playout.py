"""Plays a position's round to its end after an answer, to show what the answer leads to."""

from functools import cache
from random import Random

from games import bots
from games.rules import Card, Result, Round, SeatView, parse_cards, settle

from .position import Position

LEVEL = "medium"
"""Plays every seat. It has no network, so new weights change no lesson."""


@cache
def play_out(position: Position, answer: Card) -> Round:
    """Return the finished round. Raises `IllegalMoveError` if the answer is illegal."""
    round_, preferred = position.after(answer), parse_cards(position.then)
    while round_.to_act:
        view = SeatView.of(round_, position.standing, round_.to_act[0])
        scripted = [card for card in preferred if card in view.legal]
        cards = scripted or bots.choose(LEVEL, view, Random(0))
        if round_.board is None:
            round_ = round_.pass_cards(view.seat, cards)
        else:
            round_ = round_.play(view.seat, cards[0])
    return round_


def result_of(position: Position, answer: Card) -> Result:
    return settle(position.standing, play_out(position, answer))
