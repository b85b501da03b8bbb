"""Weaknesses: the cost of each idea over a player's latest games, and its trend."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from games.bots.review.ideas import Idea
from games.models import Participant, Review, Status
from games.models.policy import kinds_that_are
from games.rules import Rules

LATEST_GAMES = 20
LEAST_GAMES = 3
LEAST_FOR_A_TREND = 6
USUAL_STAKE = Rules().moon_points


@dataclass
class ReviewedGame:
    rounds: int = 0
    costs: Counter[str] = field(default_factory=Counter)  # by idea


class Direction(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "unclear"  # the change may be noise


class Trend(NamedTuple):
    """An idea's cost in the earlier and the later half of the games, for a game of mean length."""

    direction: Direction
    before: float
    after: float
    later_games: int


class Weaknesses(NamedTuple):
    """The costs of a player's mistakes in their latest reviewed games, which are oldest first.

    Costs are in the unit of `rules`. If the games' stakes differ, those are the default rules.
    """

    games: Sequence[ReviewedGame]
    rules: Rules
    is_scaled: bool = False
    reviews: Sequence[tuple[int, dict[str, float]]] = ()  # each round's review id and costs

    def costs(self, idea: Idea) -> list[float]:
        return [game.costs[idea] for game in self.games]

    def ranked(self) -> list[tuple[Idea, float]]:
        """Return each idea that cost anything with its mean cost a game, the costliest first."""
        if len(self.games) < LEAST_GAMES:
            return []
        means = [(idea, fmean(self.costs(idea))) for idea in Idea if any(self.costs(idea))]
        return sorted(means, key=lambda each: -each[1])

    def is_clearly_costlier(self, idea: Idea, other: Idea) -> bool:
        gaps = [game.costs[idea] - game.costs[other] for game in self.games]
        return _is_significant(fmean(gaps), stdev(gaps) / sqrt(len(gaps)), len(gaps) - 1)

    def trend(self, idea: Idea) -> Trend | None:
        """Compare the two halves by cost a round, so that shorter games are no improvement."""
        count = len(self.games)
        if count < LEAST_FOR_A_TREND:
            return None
        earlier, later = self.games[: -(count // 2)], self.games[-(count // 2) :]
        (before, one_error), (after, other_error) = _rate(earlier, idea), _rate(later, idea)
        direction = Direction.UNCLEAR
        if _is_significant(after - before, hypot(one_error, other_error), count - 2):
            direction = Direction.BETTER if after < before else Direction.WORSE
        rounds = fmean(game.rounds for game in self.games)
        return Trend(direction, before * rounds, after * rounds, len(later))

    def costliest_reviews(self, idea: Idea, most: int) -> list[int]:
        found = sorted((costs[idea], key) for key, costs in self.reviews if idea in costs)
        return [key for _, key in found[::-1][:most]]


def weaknesses_of(player_id: int | None) -> Weaknesses:
    """Sum a player's mistakes in their latest finished, reviewed games, with two queries.

    Practice games, guided hands and uploads are left out, and so is a game until its queued
    rounds are reviewed.
    """
    own = Review.objects.filter(participant=OuterRef("pk"))
    latest = list(
        Participant.objects.filter(
            Exists(own.filter(decisions__gt=0)),
            ~Exists(own.filter(idea_costs__isnull=True, due_at__isnull=False)),
            ~Exists(own.unsummed()),
            player=player_id or 0,
            game__status=Status.FINISHED,
            game__kind__in=kinds_that_are("counted"),
        )
        .select_related("game")
        .order_by("-joined_at", "-pk")[:LATEST_GAMES]
    )
    tables = [each.game.rules for each in latest]
    is_scaled = len({(each.variant, each.moon_points, each.ante) for each in tables}) > 1
    games, reviews = {each.pk: ReviewedGame() for each in reversed(latest)}, []
    rows = Review.objects.filter(participant__in=games, idea_costs__isnull=False)
    for key, person, stored, stake in rows.values_list("pk", "participant", "idea_costs", "stake"):
        assert stored is not None
        costs = {
            idea: cost * USUAL_STAKE / stake if is_scaled else cost for idea, cost in stored.items()
        }
        games[person].rounds += 1
        games[person].costs.update(costs)
        reviews.append((key, costs))
    rules = tables[0] if tables and not is_scaled else Rules()
    return Weaknesses(list(games.values()), rules, is_scaled, reviews)


def _rate(games: Sequence[ReviewedGame], idea: Idea) -> tuple[float, float]:
    """Return an idea's cost a round, and its standard error with each game as one sample."""
    rounds = fmean(game.rounds for game in games)
    rate = fmean(game.costs[idea] for game in games) / rounds
    residuals = [game.costs[idea] - rate * game.rounds for game in games]
    return rate, stdev(residuals) / sqrt(len(games)) / rounds


def _is_significant(difference: float, error: float, degrees_of_freedom: int) -> bool:
    """A two-sided t-test at 5%. The critical value is right to 2% from two degrees of freedom."""
    critical = 1.96 + 2.4 / (degrees_of_freedom - 0.97)
    return abs(round(difference, 6)) > critical * error
