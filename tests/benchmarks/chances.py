"""Do the chances come true? Hard plays every hand out. docs/analysis.md explains the method."""

import argparse
import os
import time
from collections import defaultdict
from itertools import cycle, islice
from random import Random
from statistics import mean

from games import bots, rules
from games.bots.advice import advise
from games.bots.estimates import find
from games.bots.knowledge.values import costly_cards

SAMPLED = 1 / 6
TOLERANCE = 0.10
FEWEST = 100
"""A band with fewer chances than this is printed, but is too noisy to judge."""


def happened(board, seat, card):
    table, side = board.rules, board.rules.side_of(seat)
    taken = {each for member in side for each in board.taken[member]}
    trick = next((each for each in board.tricks if card in each.cards), None)
    return {
        "trick": trick is not None and trick.winner == seat,
        "queen": not taken.isdisjoint(costly_cards(table)),
        "jack": not taken.isdisjoint(table.bonus_cards),
        "moon": board.shooter in side,
        "moon_against": board.shooter not in (None, *side),
        "clear": rules.HEARTS.isdisjoint(taken),
    }


def forecasts(game_rules, rng, effort):
    """One round's sampled chances: the name, the chance, and whether it happened."""
    standing, asked = rules.opening_standing(game_rules), []
    round_ = rules.Round.start(game_rules, 1, game_rules.deal(rng))
    while round_.to_act:
        view = rules.SeatView.of(round_, standing, round_.to_act[0])
        cards = bots.choose("hard", view, rng)
        if len(view.legal) != 1 and rng.random() < SAMPLED:
            advice = advise(view, rng, effort, () if view.board else cards)
            asked.append((view.seat, find(advice.estimates, cards)))
        round_ = (
            round_.play(view.seat, *cards) if view.board else round_.pass_cards(view.seat, cards)
        )
    for seat, estimate in asked:
        for name, came_true in happened(round_.board, seat, estimate.cards[0]).items():
            if (chance := getattr(estimate, name)) is not None:
                yield name, chance, came_true


def band_of(chance):
    if chance in (0, 1):
        return (chance, chance)
    low = int(chance * 5) / 5
    return (low, low + 0.2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--effort", type=float, default=0.5)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy is loaded
    tables = [*rules.NAMED_GAMES.values(), *(rules.Rules(seats=seats) for seats in (3, 5, 6))]
    rng, bands = Random(options.seed), defaultdict(list)
    for game_rules in islice(cycle(tables), options.rounds):
        for name, chance, came_true in forecasts(game_rules, rng, options.effort):
            for row in (name, "all"):
                bands[row, *band_of(chance)].append((chance, came_true))
    print("| chance | band | count | said | happened |\n| --- | --- | --- | --- | --- |")
    missed = 0
    for (name, low, high), rows in sorted(bands.items()):
        said, seen = (mean(column) for column in zip(*rows, strict=True))
        band = "proved" if low == high else f"{low:.0%} to {high:.0%}"
        misses = (
            said != seen if low == high else len(rows) >= FEWEST and abs(said - seen) > TOLERANCE
        )
        missed += misses
        print(f"| {name} | {band} | {len(rows)} | {said:.0%} | {seen:.0%}{' MISSED' * misses} |")
    print(f"{time.process_time():.0f} s of CPU")
    return int(missed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
