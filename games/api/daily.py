"""The daily deal's results."""

from datetime import date, datetime

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from games.api.auth import caller
from games.api.errors import ApiError, errors
from games.api.paging import Paged, Paging, page_of
from games.models import DailyAttempt, Status, day_of, today
from games.services.duplicate.daily import day_results

router = Router(tags=["Daily deal"])


class DailyQuery(Paging):
    day: date | None = Field(None, description="Such as `2027-01-31`. By default today.")


class DailyResult(Schema):
    place: int
    name: str
    total: int


class OwnAttempt(Schema):
    game: str = Field(description="The game's ID.")
    total: int | None = Field(description="Null unless you finished within the day.")
    place: int | None
    expert: int | None = Field(description="Expert's total with your cards, once you both finish.")


class DailyResults(Paged):
    day: date
    closes: datetime
    players: int = Field(description="How many have finished.")
    average: float | None
    own: OwnAttempt | None = Field(description="Null if you have not begun it.")
    items: list[DailyResult]


@router.get("daily", response={200: DailyResults, **errors(404)}, summary="A day's results")
def daily(
    request: HttpRequest,
    query: Query[DailyQuery],
) -> DailyResults:
    """Those who finished the daily deal within its day, best first."""
    day, current = query.day, today()
    if day and day > current.date:
        raise ApiError(404, "no_such_day", f"That day has not begun. Today is {current.date}.")
    shown = day_of(day) if day and day < current.date else current
    results, attempts = day_results(shown.date), DailyAttempt.objects.filter(deal_id=shown.date)
    finished = attempts.filter(total__isnull=False).select_related("player")
    ranked, after = page_of(finished.order_by("total", "pk"), query)
    own = None
    if mine := attempts.filter(player=caller(request)).select_related("game", "deal").first():
        own = OwnAttempt(
            game=mine.game.token,
            total=mine.total,
            place=None if mine.total is None else results.place_of(mine.total),
            expert=mine.deal.expert_total if mine.game.status == Status.FINISHED else None,
        )
    return DailyResults(
        day=shown.date,
        closes=shown.ends_at,
        players=results.players,
        average=round(results.average, 1) if results.players else None,
        own=own,
        items=[
            DailyResult(place=results.place_of(total), name=str(each.player.name), total=total)
            for each in ranked
            if (total := each.total) is not None
        ],
        next=after,
    )
