"""The bot ladder's pages: a contest's standings, a bot's results, and the download."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.services.bot_accounts import online_bots
from games.models.ladder.contests import LadderContest
from games.services.ladder import contests, standings
from games.services.ladder.dealing import MOVE_SECONDS
from games.services.ladder.upkeep import GAMES_KEPT
from games.views.common import read_only_page
from games.views.downloads import csv_download

CONTESTS_LISTED = 20
ROWS_ON_A_PAGE = 100
DEALS_ON_A_PAGE = 20

View = Callable[..., HttpResponse]


def ladder_page(view: View) -> View:
    """Decorate a page that only those who run contests may see while the ladder is off."""

    @wraps(view)
    def wrapped(request: HttpRequest, **ids: int) -> HttpResponse:
        may_see_past = bool(ids) and request.user.has_perm("games.view_laddercontest")
        if may_see_past or contests.is_on():
            return view(request, **ids)
        return render(request, "ladder/off.html", status=HTTPStatus.NOT_FOUND)

    return read_only_page(wrapped)


@ladder_page
def contest_page(request: HttpRequest, contest_id: int | None = None) -> HttpResponse:
    latest = LadderContest.objects.order_by("-pk")
    contest = (latest if contest_id is None else latest.filter(pk=contest_id)).first()
    if contest is None and contest_id is None:
        return render(request, "ladder/off.html", status=HTTPStatus.NOT_FOUND)
    if contest is None:
        raise Http404("There is no such contest")
    own = User.objects.bots().filter(owner=request.user.pk or 0).select_related("ladder_opt_out")
    rows = standings.standings(contest)
    context = {
        "contest": contest,
        "page_obj": Paginator(rows, ROWS_ON_A_PAGE).get_page(request.GET.get("page")),
        "online": set(online_bots().values_list("pk", flat=True)) if contest.is_open else (),
        "move_seconds": MOVE_SECONDS,
        "own_bots": own.order_by("pk"),
        "other_contests": latest.exclude(pk=contest.pk)[:CONTESTS_LISTED],
    }
    return render(request, "ladder/contest.html", context)


@ladder_page
def entry_page(request: HttpRequest, contest_id: int, entry_id: int) -> HttpResponse:
    contest = get_object_or_404(LadderContest, pk=contest_id)
    entry = get_object_or_404(standings.visible_entries(contest), pk=entry_id)
    scored = entry.seats.exclude(margin=None).select_related("deal__game").order_by("-number")
    context = {
        "contest": contest,
        "entry": entry,
        "row": standings.row_of(entry),
        "duels": standings.duels_of(entry),
        "page_obj": Paginator(scored[:GAMES_KEPT], DEALS_ON_A_PAGE).get_page(
            request.GET.get("page")
        ),
    }
    return render(request, "ladder/entry.html", context)


@ladder_page
def results_csv(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = get_object_or_404(LadderContest, pk=contest_id)
    return csv_download(f"hearts-ladder-{contest.pk}.csv", standings.results_csv(contest))


@require_POST
@login_required
def take_part(request: HttpRequest, bot_id: int) -> HttpResponse:
    bot = get_object_or_404(User.objects.bots(), pk=bot_id, owner=request.user.pk)
    contests.set_taking_part(bot=bot, takes_part=request.POST.get("takes_part") == "yes")
    return redirect(f"{reverse('ladder')}#own-bots")


urlpatterns = [
    path("", contest_page, name="ladder"),
    path("<int:contest_id>/", contest_page, name="ladder_contest"),
    path("<int:contest_id>/results.csv", results_csv, name="ladder_csv"),
    path("<int:contest_id>/<int:entry_id>/", entry_page, name="ladder_entry"),
    path("bots/<int:bot_id>/", take_part, name="ladder_take_part"),
]
