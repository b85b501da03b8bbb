"""A contest's standings, for its page and as CSV."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.bots import LEVELS
from games.models.ladder.contests import LadderContest, LadderEntry, LadderScore
from games.services.archive.exports import csv_file

COLUMNS = (
    *("contest", "place", "bot", "owner", "deals", "complete", "margin", "error"),
    *("forfeits", "timeouts", "joined"),
    *(f"{level}_{figure}" for level in LEVELS for figure in ("deals", "margin", "error")),
    "deals_against_bots",
)


class Margin(NamedTuple):
    """A mean margin in points a round, and its standard error. Each deal is one sample."""

    deals: int
    mean: float | None
    error: float | None
    forfeits: int
    timeouts: int

    @classmethod
    def of(cls, scores: Sequence[LadderScore]) -> "Margin":
        deals, total, squares, forfeits, timeouts = (
            sum(getattr(score, name) for score in scores)
            for name in ("deals", "total", "squares", "forfeits", "timeouts")
        )
        mean = total / deals if deals else None
        error = sqrt((deals * squares - total**2) / (deals - 1)) / deals if deals > 1 else None
        return cls(deals, mean, error, forfeits, timeouts)


class Row(NamedTuple):
    entry: LadderEntry
    overall: Margin  # over Medium. Duels are left out, so it does not depend on who else is online.
    by_level: dict[str, Margin]
    place: int | None = None

    @property
    def has_enough_deals(self) -> bool:
        return self.overall.deals >= self.entry.contest.ranked_from


def visible_entries(contest: LadderContest) -> QuerySet[LadderEntry]:
    in_good_standing = Q(bot__is_active=True, bot__owner__is_active=True)
    return contest.entries.filter(Q(bot=None) | in_good_standing).select_related("bot")


def standings(contest: LadderContest) -> list[Row]:
    """Return a row for each bot and measured level: those with enough deals first, best first."""
    scores = defaultdict(list)
    for score in LadderScore.objects.filter(entry__contest=contest, rival=None):
        scores[score.entry_id].append(score)
    rows = [_row(each, scores[each.pk]) for each in visible_entries(contest).order_by("pk")]
    ranked = sorted((row for row in rows if row.has_enough_deals), key=_worse)
    bots = [_worse(row) for row in ranked if row.entry.bot]
    placed = (r._replace(place=bots.index(_worse(r)) + 1) if r.entry.bot else r for r in ranked)
    rest = (row for row in rows if row.entry.bot and not row.has_enough_deals)
    return [*placed, *sorted(rest, key=lambda row: -row.overall.deals)]


def _worse(row: Row) -> float:
    return -(row.overall.mean or 0)


def _row(entry: LadderEntry, scores: Sequence[LadderScore]) -> Row:
    by_level = {level: Margin.of([s for s in scores if s.level == level]) for level in LEVELS}
    return Row(entry, Margin.of(scores), by_level)


def row_of(entry: LadderEntry) -> Row:
    return _row(entry, list(entry.scores.filter(rival=None)))


def duels_of(entry: LadderEntry) -> list[tuple[LadderEntry, Margin]]:
    """Return each rival that a bot has met, with the bot's margin over it."""
    scores = entry.scores.filter(rival__in=visible_entries(entry.contest))
    met = scores.select_related("rival__bot").order_by("-deals", "pk")
    return [(score.rival, Margin.of([score])) for score in met if score.rival]


def results_csv(contest: LadderContest) -> str:
    return _csv(standings(contest))


def own_results_csv(player_id: int) -> Iterator[str]:
    """Yield the results of a person's bots in every contest."""
    contests = LadderContest.objects.filter(entries__bot__owner=player_id).distinct().order_by("pk")
    rows = (row for contest in contests for row in standings(contest))
    yield _csv(row for row in rows if row.entry.bot and row.entry.bot.owner_id == player_id)


def _csv(rows: Iterable[Row]) -> str:
    return csv_file(COLUMNS, (_cells(row) for row in rows if row.entry.bot))


def _cells(row: Row) -> Sequence[object]:
    entry, overall = row.entry, row.overall
    assert entry.bot
    return (
        *(entry.contest.name, row.place, entry.bot.username, entry.bot.owner_name),
        *(overall.deals, overall.deals >= entry.contest.deals_each, *_figures(overall)[1:]),
        *(overall.forfeits, overall.timeouts, entry.joined_at.isoformat(timespec="seconds")),
        *(figure for margin in row.by_level.values() for figure in _figures(margin)),
        entry.duels,
    )


def _figures(margin: Margin) -> Sequence[float | None]:
    rounded = (None if each is None else round(each, 3) for each in (margin.mean, margin.error))
    return (margin.deals, *rounded)
