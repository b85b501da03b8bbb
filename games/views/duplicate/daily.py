"""The daily deal's page: starting today's game, the results and the rankings."""

from datetime import date, timedelta
from itertools import zip_longest
from math import ceil
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.translation import gettext, ngettext, pgettext_lazy

from games.models import DailyAttempt, Day, Review, Status, day_of, today
from games.presenters import presenter_for
from games.services.duplicate import daily_week
from games.services.duplicate.daily import RULES, SEAT, DayResults, attempt_daily, day_results
from games.views.common import form_page, read_only_page, redirect_on_refusal, viewer
from games.words import number, ordinal
from games.words.site_name import site_name

LEADERS = 10
EARLIER_DAYS = 7
LAST_CALL_MINUTES = 45
PASSES = {
    "LEFT": pgettext_lazy("the way of a pass", "Left"),
    "RIGHT": pgettext_lazy("the way of a pass", "Right"),
    "ACROSS": pgettext_lazy("the way of a pass", "Across"),
    "HOLD": pgettext_lazy("the way of a pass", "Hold"),
}


class RoundScore(NamedTuple):
    direction: str
    own: int
    expert: int | None


@form_page
@redirect_on_refusal
def daily(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, today(), is_today=True)
    player = viewer(request)
    if player is None or player.is_guest:
        return redirect_to_login(request.path)
    game = attempt_daily(player=player)
    return redirect(game) if game.is_open else redirect("daily")


@read_only_page
def earlier(request: HttpRequest, day: str) -> HttpResponse:
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        raise Http404("There is no such day") from None
    if wanted >= today().date:
        return redirect("daily")
    return _page(request, day_of(wanted), is_today=False)


def _page(request: HttpRequest, shown: Day, *, is_today: bool) -> HttpResponse:
    day, closes_at = shown.date, shown.ends_at
    own = DailyAttempt.objects.filter(player_id=request.user.pk or 0).select_related("game", "deal")
    attempt, field = own.filter(deal_id=day).first(), day_results(day)
    finished = DailyAttempt.objects.filter(deal_id=day, total__isnull=False)
    leaders = finished.select_related("player").order_by("total", "pk")[:LEADERS]
    minutes_left = ceil((closes_at - timezone.now()) / timedelta(minutes=1))
    unplaced = own.filter(total=None).exclude(game__status=Status.ABANDONED)
    monday = daily_week.monday_of(day)
    accuracy = daily_week.accuracies(monday, monday + timedelta(days=6))
    week = daily_week.week_table(day, accuracy)
    context = {
        "day": day,
        "rounds_in_all": RULES.max_rounds,
        "is_today": is_today,
        "closes_at": closes_at,
        "minutes_left": minutes_left if is_today and minutes_left <= LAST_CALL_MINUTES else None,
        "overnight": is_today and unplaced.filter(deal_id=day - timedelta(days=1)).first(),
        "attempt": attempt,
        "field": field,
        "leaders": [
            (field.place_of(each.total or 0), each, accuracy.get(each.game_id)) for each in leaders
        ],
        "accuracy": accuracy.get(attempt.game_id) if attempt else None,
        "monday": monday,
        "week": [row for n, row in enumerate(week) if n < LEADERS or row.player == request.user],
        "streak": daily_week.streak(request.user.pk or 0, shown) if is_today else 0,
        "earlier": own.filter(deal_id__lt=day).order_by("-deal_id")[:EARLIER_DAYS],
    }
    if attempt and attempt.game.status == Status.FINISHED:
        context |= _result(request, attempt, field)
    return render(request, "duplicate/daily/page.html", context)


def _result(request: HttpRequest, attempt: DailyAttempt, field: DayResults) -> dict[str, Any]:
    scores = [row.result["scores"][SEAT] for row in attempt.game.rounds.all() if row.result]
    pairs = zip_longest(scores, attempt.deal.expert_scores or ())
    rounds = [
        RoundScore(str(PASSES[RULES.direction(index).name]), *pair)
        for index, pair in enumerate(pairs, start=1)
    ]
    total, expert = sum(scores), attempt.deal.expert_total
    place = None if attempt.total is None else field.place_of(total)
    # Only the whole game's figures: a round's points would tell where the danger lies.
    day = dateformat.format(attempt.deal_id, gettext("j F Y"))
    lines = [
        gettext("%(site)s daily deal, %(day)s") % {"site": site_name(), "day": day},
        f"♥ {_score(total, place, field.players)}",
        *([] if expert is None else [f"♠ {_against_expert(total, expert)}"]),
        (settings.HEARTS_ORIGIN or request.build_absolute_uri("/").rstrip("/")) + reverse("daily"),
    ]
    return {
        "rounds": rounds,
        "reviewing": Review.objects.waiting().filter(round__game=attempt.game).exists(),
        "total": total,
        "place": place,
        "verdict": "" if expert is None else _against_expert(total, expert),
        "share": "\n".join(lines),
    }


def _score(total: int, place: int | None, players: int) -> str:
    if place is None:
        return presenter_for(RULES).amount(total)
    return ngettext(
        "%(count)s point, %(place)s of %(players)s",
        "%(count)s points, %(place)s of %(players)s",
        total,
    ) % {"count": total, "place": ordinal(place), "players": number(players)}


def _against_expert(total: int, expert: int) -> str:
    gap = abs(total - expert)
    if not gap:
        return gettext("Level with Expert")
    if total < expert:
        words = ngettext(
            "%(count)s point better than Expert", "%(count)s points better than Expert", gap
        )
    else:
        words = ngettext("%(count)s point behind Expert", "%(count)s points behind Expert", gap)
    return words % {"count": gap}
