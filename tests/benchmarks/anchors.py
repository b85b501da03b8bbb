"""Derives the computers' ratings from the arena. docs/analysis.md explains the method."""

import argparse
import json
from functools import reduce
from itertools import product
from math import log, sqrt
from statistics import fmean, stdev

from games.bots.arena import Match, Tally, play_match
from games.bots.arena.workers import usable_cores
from games.rules import Rules, opening_standing, settle
from games.services.results import anchors

MEDIUM = 1500


def whole_games(match, jobs):
    """For each pair of games: how often a first player finishes ahead, and by what a round."""
    for pair in play_match(match, jobs):
        duels = []
        for swap, rounds in enumerate(pair.rounds):
            end = reduce(
                lambda at, each: settle(at, each).after, rounds, opening_standing(match.rules)
            )
            sides = [
                [
                    total
                    for seat, total in enumerate(end.totals)
                    if match.side_of(seat, swap) == side
                ]
                for side in (0, 1)
            ]
            duels += [
                ((own < other) + (own == other) / 2, (other - own) / len(rounds))
                for own, other in product(*sides)
            ]
        yield tuple(map(fmean, zip(*duels, strict=True)))


def margin_of(match, jobs):
    tally = Tally(match)
    for pair in play_match(match, jobs):
        tally.add(pair)
    print(f"{' over '.join(match.players)}, {match.count} deals: {tally.margin_text()} a round")
    return tally.margin


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=300, help="of Medium against Easy, each played both ways")
    add("--deals", type=int, default=400, help="of Expert against Hard; Hard plays five times more")
    add("--hard", type=float, metavar="MARGIN", help="over Medium, if `hearts arena` has given it")
    add("--expert", type=float, metavar="MARGIN", help="over Hard, likewise")
    add("--rules", type=json.loads, default={}, metavar="JSON", help="to check another table")
    add("--seed", type=int, default=8001)
    add("--jobs", type=int, default=usable_cores())
    given = parser.parse_args()
    rules, jobs = Rules.from_dict(given.rules), given.jobs
    match = Match(("medium", "easy"), given.games, rules, given.seed, whole_games=True)
    shares, margins = zip(*whole_games(match, jobs), strict=True)
    ahead, slope = fmean(shares), anchors.ELO_SLOPE * anchors.decisiveness(rules)
    gap = log(ahead / (1 - ahead)) / slope
    error = stdev(shares) / sqrt(len(shares)) / (ahead * (1 - ahead)) / slope
    worth = gap / fmean(margins)
    print(f"medium finishes ahead of easy in {ahead:.1%}: a gap of {gap:.0f} ± {error:.0f}")
    print(f"It leads by {fmean(margins):.2f} a round, so a point a round is worth {worth:.0f}")

    ratings = {"easy": MEDIUM - gap, "medium": MEDIUM}
    for level, below, deals in (
        ("hard", "medium", 5 * given.deals),
        ("expert", "hard", given.deals),
    ):
        margin = getattr(given, level)
        if margin is None:
            margin = margin_of(Match((level, below), deals, rules, given.seed), jobs)
        ratings[level] = ratings[below] + worth * margin
    print("ANCHORS =", json.dumps({level: round(round(at), -1) for level, at in ratings.items()}))
    print("in use:  ", json.dumps(anchors.ANCHORS))


if __name__ == "__main__":
    main()
