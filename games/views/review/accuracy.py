"""A profile's accuracy statistics, and its losses by kind of decision."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from games.bots.review.judging import Kind
from games.models import Performance
from games.services.archive.review_accuracy import summaries
from games.views.charts import Chart, line_chart

_KINDS = {
    Kind.PASS: pgettext_lazy("a kind of decision", "The pass"),
    Kind.LEAD: pgettext_lazy("a kind of decision", "Leads"),
    Kind.FOLLOW: pgettext_lazy("a kind of decision", "Following"),
    Kind.DISCARD: pgettext_lazy("a kind of decision", "Discards"),
}


class Loss(NamedTuple):
    label: StrOrPromise
    a_round: float
    percentage: int  # of all the losses


class AccuracyStats(NamedTuple):
    games: int
    accuracy: float
    chart: Chart | None
    losses: list[Loss]


def accuracy_stats(latest: Sequence[Performance], played: int) -> AccuracyStats | None:
    """Summarise how accurately a player played their `latest` games, or None if none is reviewed.

    `latest` is newest first. `played` is the number of games that they have played in all.
    """
    found = summaries(player=latest[0].player_id, game__in=[each.game_id for each in latest])
    reviewed = {
        str(played - age): summary
        for age, each in reversed(list(enumerate(latest)))
        if (summary := found.get((each.game_id, each.player_id)))
        and summary.decisions
        and not summary.waiting
    }
    if not reviewed:
        return None
    games = reviewed.values()
    accuracies, weights = [each.accuracy or 0 for each in games], [each.decisions for each in games]
    costs = {kind: sum(each.costs[kind] for each in games) for kind in _KINDS}
    rounds, total = sum(each.rounds for each in games), sum(costs.values()) or 1
    return AccuracyStats(
        games=len(games),
        accuracy=fmean(accuracies, weights),
        chart=line_chart(
            gettext("Accuracy in each game"),
            [(gettext("Accuracy"), accuracies)],
            labels=list(reviewed),
            across=gettext("Game"),
            span=(90, 100),
        ),
        losses=[
            Loss(_KINDS[kind], cost / rounds, round(100 * cost / total))
            for kind, cost in costs.items()
        ],
    )
