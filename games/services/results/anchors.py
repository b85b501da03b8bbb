"""The computer levels' fixed ratings, and the rating update for a game against them."""

from math import exp, log, sqrt
from typing import NamedTuple

from games.rules import Rules

# From `python -m tests.benchmarks.anchors`, to be run again whenever a level's play changes.
ANCHORS = {"easy": 1320, "medium": 1500, "hard": 1720, "expert": 1810}

ELO_SLOPE = log(10) / 400  # 400 points are odds of ten to one on finishing ahead
USUAL_ROUNDS = 11  # in a game to the usual target
DRIFT = 10  # added to the uncertainty before each game, as players learn


class Skill(NamedTuple):
    mu: float
    sigma: float


def fitting_level(rating: float) -> str:
    return min(ANCHORS, key=lambda level: abs(ANCHORS[level] - rating))


def skill_after(skill: Skill, *, level: str, rules: Rules, share: float) -> Skill:
    """Return a player's new rating after they beat the fraction `share` of a game's computers."""
    slope, prior = ELO_SLOPE * decisiveness(rules), skill.sigma**2 + DRIFT**2
    # A place among several varies less than a win or a loss, so it is worth this many of those.
    duels = 3 * (rules.seats - 1) / (rules.seats + 1)
    reach = prior * duels * slope
    # Glicko takes one step towards this root, and overshoots after a surprise.
    low, high = skill.mu - reach, skill.mu + reach
    for _ in range(40):
        mu = (low + high) / 2
        expected = 1 / (1 + exp(slope * (ANCHORS[level] - mu)))
        low, high = (mu, high) if mu < skill.mu + reach * (share - expected) else (low, mu)
    return Skill(mu, 1 / sqrt(1 / prior + duels * slope**2 * expected * (1 - expected)))


def decisiveness(rules: Rules) -> float:
    """Return how much skill matters in a game of this length, where the usual length gives 1."""
    length = rules.target / Rules.target
    return sqrt(min(length, rules.max_rounds / USUAL_ROUNDS) if rules.max_rounds else length)
