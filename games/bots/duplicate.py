"""Computers playing the same deals as a person did, to give them a score to compare with."""

from collections.abc import Sequence
from random import Random

from games import bots, rules


def play_deals(
    game_rules: rules.Rules, levels: Sequence[str], deals: Sequence[Sequence[rules.Cards]]
) -> list[tuple[int, ...]]:
    """Play fixed deals between computers of these levels. Return each round's points by seat."""
    standing, rng, scores = rules.opening_standing(game_rules), Random(0), []
    for number, hands in enumerate(deals, start=1):
        round_ = rules.Round.start(game_rules, number, hands)
        while round_.board is None or not round_.board.finished:
            seat = round_.to_act[0]
            cards = bots.choose(levels[seat], rules.SeatView.of(round_, standing, seat), rng)
            round_ = round_.play(seat, *cards) if round_.board else round_.pass_cards(seat, cards)
        result = standing.settle(round_.board)
        scores.append(result.changes(standing))
        standing = result.after
    return scores
