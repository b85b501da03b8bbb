"""Measures what Hard gains over Medium as the partner of a weaker player, against two Mediums."""

import argparse
import os
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from games import bots, rules

PARTNERS = rules.NAMED_GAMES["partners"]


def lead(levels, hands, deal):
    """Return the points by which seat 0's side is ahead after one round."""
    rng, standing = Random(deal), replace(rules.opening_standing(PARTNERS), rounds_played=deal % 4)
    round_ = rules.Round.start(PARTNERS, standing.rounds_played + 1, hands)
    while round_.to_act:
        view = rules.SeatView.of(round_, standing, round_.to_act[0])
        cards = bots.choose(levels[view.seat], view, rng)
        move = round_.play if view.board else round_.pass_cards
        round_ = move(view.seat, cards[0] if view.board else cards)
    totals = rules.settle(standing, round_).after.totals
    return totals[1] - totals[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=9209)
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy is loaded
    for partner in ("easy", "medium"):
        rng, gains = Random(options.seed), []
        for deal in range(options.deals):
            hands = PARTNERS.deal(rng)
            hard, medium = (
                lead((level, "medium", partner, "medium"), hands, deal)
                for level in ("hard", "medium")
            )
            gains.append(hard - medium)
        print(f"beside {partner}: {fmean(gains):+.2f} ± {stdev(gains) / sqrt(len(gains)):.2f}")


if __name__ == "__main__":
    main()
