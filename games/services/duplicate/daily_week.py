"""The daily deal's weekly ranking, and players' streaks."""

from collections import defaultdict
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from accounts.models import User
from games.models import DailyAttempt, Day
from games.services.archive.review_accuracy import summaries


class WeekRow(NamedTuple):
    place: int
    player: User
    days: int
    score: int
    accuracy: float | None


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def accuracies(first: date, last: date) -> dict[int, float]:
    """Accuracy by game id, for the fully reviewed daily deals between these dates."""
    found = summaries(game__daily_attempt__deal__day__range=(first, last))
    return {
        game: each.accuracy
        for (game, _), each in found.items()
        if each.accuracy is not None and not each.waiting
    }


def week_table(day: date, accuracy: dict[int, float]) -> list[WeekRow]:
    """Rank the players of the daily deals in the week that contains `day`.

    Days differ in difficulty, so a player gets one point for finishing a day and one for each
    player beaten on it.
    """
    days = (monday_of(day), monday_of(day) + timedelta(days=6))
    finished = DailyAttempt.objects.filter(deal__day__range=days, total__isnull=False)
    totals: dict[date, list[int]] = defaultdict(list)
    by_player: dict[User, list[DailyAttempt]] = defaultdict(list)
    for attempt in finished.select_related("player").order_by("pk"):
        totals[attempt.deal_id].append(attempt.total or 0)
        by_player[attempt.player].append(attempt)

    def score(each: DailyAttempt) -> int:
        return 1 + sum(total > (each.total or 0) for total in totals[each.deal_id])

    scores = {player: sum(map(score, own)) for player, own in by_player.items()}
    rows = []
    for player, own in by_player.items():
        known = [accuracy[each.game_id] for each in own if each.game_id in accuracy]
        place = 1 + sum(other > scores[player] for other in scores.values())
        rows.append(
            WeekRow(place, player, len(own), scores[player], fmean(known) if known else None)
        )
    return sorted(rows, key=lambda row: row.place)


def streak(player_id: int, today: Day) -> int:
    """Count the consecutive daily deals that the player finished, up to today or yesterday."""
    placed = DailyAttempt.objects.filter(
        player_id=player_id, total__isnull=False, deal_id__lte=today.date
    )
    days = [Day(*row) for row in placed.order_by("-deal_id").values_list("deal_id", "deal__zone")]
    gaps = (
        n
        for n, (day, later) in enumerate(zip(days, [today, *days], strict=False))
        if _missed(day, later)
    )
    return next(gaps, len(days))


def _missed(day: Day, later: Day) -> bool:
    """True if a whole day lies between two days. A change of time zone may skip or shorten one."""
    return later.date > day.next.date and later.starts_at >= day.next.ends_at
