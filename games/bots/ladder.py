"""The computers' play on the bot ladder: their moves at a table, and their replay of a deal."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games import bots, rules


def choose(level: str, view: rules.SeatView, seed: str) -> rules.Cards:
    """Choose a move with the level's full search.

    The ladder counts points, so the computer is not told that the game ends with this round: it
    would play only to come first. Under one `seed`, a position always gets the same move, so a
    table and its replay differ only through the bots' play.
    """
    endless = replace(view.standing, rules=replace(view.rules, max_rounds=None))
    played = view.board.cards_played if view.board else -1
    rng = Random(f"{seed} {view.seat} {played}")
    return bots.choose(level, replace(view, standing=endless), rng)


def replay(
    game_rules: rules.Rules, hands: Sequence[rules.Cards], levels: Sequence[str], seed: str
) -> tuple[int, ...]:
    """Play a deal between computers of these levels, and return the points by seat."""
    standing, round_ = rules.opening_standing(game_rules), rules.Round.start(game_rules, 1, hands)
    while round_.to_act:
        seat = round_.to_act[0]
        cards = choose(levels[seat], rules.SeatView.of(round_, standing, seat), seed)
        round_ = round_.play(seat, *cards) if round_.board else round_.pass_cards(seat, cards)
    return rules.settle(standing, round_).changes(standing)
