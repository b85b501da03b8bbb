"""Players' accuracy, aggregated from the summary columns of their reviews."""

import logging
from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

from django.db.models import Count, Sum

from games.bots.knowledge.goals import goal_of
from games.bots.review import ideas, judging
from games.models import Review
from games.models.results.review import COSTS
from games.rules import HeartsError
from games.services.results.reviews import holders

from .finished_rounds import FinishedRound, FinishedRounds

logger = logging.getLogger(__name__)

SUMMED_AT_ONCE = 10
_SUMS = ("decisions", "mistakes", "accuracy_sum", *COSTS.values())


class Summary(NamedTuple):
    """The totals of one person's reviewed rounds in one game."""

    rounds: int
    waiting: int  # rounds still in the queue
    decisions: int
    mistakes: int
    accuracy: float | None  # from 0 to 100; None without a decision
    costs: dict[str, float]  # by kind of decision, in the variant's unit


def summaries(**participants: Any) -> dict[tuple[int, int], Summary]:
    """Return review totals by (game id, player id), for the participants that match the lookups.

    For example: `summaries(game__in=games)`.
    """
    matching = {f"participant__{lookup}": value for lookup, value in participants.items()}
    rows = (
        Review.objects.filter(**matching)
        .values_list("participant__game", "participant__player")
        .annotate(Count("decisions"), Count("due_at"))
        .annotate(**{f"all_{name}": Sum(name, default=0) for name in _SUMS})
    )
    return {
        (game, player): Summary(
            rounds,
            waiting,
            decisions,
            mistakes,
            accuracy / decisions if decisions else None,
            dict(zip(COSTS, costs, strict=True)),
        )
        for game, player, rounds, waiting, decisions, mistakes, accuracy, *costs in rows
    }


def sums_of(findings: judging.Findings) -> dict[str, Any]:
    """Return the totals of a review's findings, keyed by the `Review` columns that store them."""
    decisions = findings.decisions
    idea_costs: dict[str, float] = defaultdict(float)
    for each in decisions:
        if each.idea:
            idea_costs[each.idea] += each.cost
    return {
        "idea_costs": dict(idea_costs),
        "stake": findings.stake,
        "decisions": len(decisions),
        "mistakes": sum(bool(each.cost) for each in decisions),
        "accuracy_sum": sum(each.accuracy for each in decisions),
        **{
            column: sum(each.cost for each in decisions if each.kind == kind)
            for kind, column in COSTS.items()
        },
    }


def next_unsummed() -> dict[int, dict[str, Any]]:
    """Compute the summary columns that a batch of older reviews lack, keyed by review id."""
    rows = Review.objects.unsummed().select_related("round__game").order_by("-pk")
    return {row.pk: _completed(row) for row in rows[:SUMMED_AT_ONCE]}


def store_sums(*, columns: dict[int, dict[str, Any]]) -> None:
    for key, values in columns.items():
        Review.objects.unsummed().filter(pk=key).update(**values)


def _completed(row: Review) -> dict[str, Any]:
    """Compute one old review's missing columns, and the missing fields of its findings."""
    assert row.findings
    try:
        played = FinishedRounds(row.round.game).round(row.round.number)
        findings = judging.Findings.from_dict(row.findings)
        decisions = tuple(_completed_decision(played, row, each) for each in findings.decisions)
    except (HeartsError, LookupError):
        logger.warning("Review %s is of a damaged game, and gets no further sums", row.pk)
        return {"decisions": row.decisions or 0, "idea_costs": {}}
    findings = replace(findings, decisions=decisions, stake=goal_of(played.standing).stake)
    columns = {"findings": findings.to_dict(), **sums_of(findings)}
    if row.decisions is None:
        (columns["participant"],) = holders([row.round], row.seat)
    return columns


def _completed_decision(
    played: FinishedRound, row: Review, decision: judging.Decision
) -> judging.Decision:
    if decision.kind is None:
        kind = judging.kind_of(played.view(row.seat, decision.at))
        decision = replace(decision, kind=kind, least=goal_of(played.standing).least_cost)
    if not decision.cost:
        return decision
    view, cause = played.view(row.seat, decision.at), ideas.stored_cause(decision.drawback)
    return replace(decision, idea=ideas.idea_of(view, decision.played, decision.better, cause))
