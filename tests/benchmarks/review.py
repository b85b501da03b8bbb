"""Does the review measure anything? docs/analysis.md explains the method.

Every level is asked the same sampled decisions, so one set of estimates judges all four.
"""

import argparse
import json
import os
import time
from functools import cache
from itertools import islice, pairwise
from random import Random
from statistics import mean, stdev

from games import bots, rules
from games.bots.review import judging

LEVELS = ("random", "easy", "medium", "hard")
SAMPLED = 1 / 12
BATCH = 40


def choose(level, view, rng):
    if level != "random":
        return bots.choose(level, view, rng)
    return (rng.choice(view.legal),) if view.board else tuple(rng.sample(view.hand, 3))


def played_rounds(game_rules, rng):
    """The rounds of one game after another, each between all four levels."""
    while True:
        standing, levels = rules.opening_standing(game_rules), rng.sample(LEVELS, len(LEVELS))
        while not standing.over:
            round_ = rules.Round.start(game_rules, standing.rounds_played + 1, rules.deal(rng))
            while round_.to_act:
                seat = round_.to_act[0]
                view = rules.SeatView.of(round_, standing, seat)
                cards = choose(levels[seat], view, rng)
                round_ = round_.play(seat, *cards) if view.board else round_.pass_cards(seat, cards)
            yield round_, standing
            standing = rules.settle(standing, round_).after


def sampled_views(game_rules, rng):
    for round_, standing in played_rounds(game_rules, rng):
        for seat in range(game_rules.seats):
            if game_rules.variant == "traditional" and not standing.still_in[seat]:
                continue
            for at in judging.turns(round_, seat):
                view = rules.SeatView.of(judging.position(round_, at), standing, seat)
                if rng.random() < SAMPLED and len(view.legal) != 1:
                    yield view


def judged(game_rules, rng):
    """For each decision on which something hangs, each level's cost and accuracy."""
    for view in sampled_views(game_rules, rng):
        estimator = cache(judging.estimate)
        decisions = [judging.judge(view, choose(level, view, rng), estimator) for level in LEVELS]
        unit = view.standing.pool_after_ante / 100 if game_rules.variant == "traditional" else 1
        if all(decisions):
            yield [(decision.cost / unit, decision.accuracy) for decision in decisions]


def with_error(values):
    return f"{mean(values):.3f} ± {stdev(values) / len(values) ** 0.5:.3f}"


def rankings(decisions, seed):
    """The figures so far, after each batch."""
    chips = rules.Rules(rules.Variant.TRADITIONAL)
    by_points, by_chips = judged(rules.Rules(), Random(seed)), judged(chips, Random(seed))
    points, shares = [], []
    while len(points) < decisions:
        points += islice(by_points, BATCH)
        shares += islice(by_chips, BATCH // 2)
        yield report("points", ranking(points)), report("% of the pool", ranking(shares))


def ranking(rows):
    by_level = dict(zip(LEVELS, zip(*rows, strict=True), strict=True))
    costs = {level: [cost for cost, _ in each] for level, each in by_level.items()}
    scores = {level: [score for _, score in each] for level, each in by_level.items()}
    steps = {
        f"{a} - {b}": with_error([x - y for x, y in zip(costs[a], costs[b], strict=True)])
        for a, b in pairwise(LEVELS)
    }
    return {
        "decisions": len(rows),
        "cost": {level: with_error(each) for level, each in costs.items()},
        "mistakes": {level: round(mean(map(bool, each)), 3) for level, each in costs.items()},
        "steps": steps,
        "accuracy": {level: with_error(each) for level, each in scores.items()},
        "in_order": all(
            mean(costs[a]) > mean(costs[b]) and mean(scores[a]) < mean(scores[b])
            for a, b in pairwise(LEVELS)
        ),
    }


def round_seconds(count, seed):
    seconds = []
    for round_, standing in islice(played_rounds(rules.Rules(), Random(seed)), count):
        seat, began = len(seconds) % 4, time.process_time()
        judging.judge_round(round_, standing, seat, judging.turns(round_, seat), judging.THE_PASS)
        seconds.append(round(time.process_time() - began, 1))
    return {"cpu_seconds": seconds}


def report(name, figures):
    print(f"{name}: {json.dumps(figures, ensure_ascii=False)}", flush=True)
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=240, help="half as many for chips")
    parser.add_argument("--rounds", type=int, default=4, help="whole rounds to time")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy is loaded
    report("version", judging.version())
    report("a round", round_seconds(options.rounds, options.seed))
    *_, final = rankings(options.decisions, options.seed)
    report("cpu_seconds", round(time.process_time()))
    return 0 if all(each["in_order"] for each in final) else 1


if __name__ == "__main__":
    raise SystemExit(main())
