"""Views for a club's season: its page, its CSV, and adding a score pad's game to it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.forms.clubs import FindPadForm, PadPlayersForm, SeasonForm
from games.models import Season
from games.models.club_seasons import AVERAGE_GAMES
from games.models.clubs import Membership
from games.services.clubs import partners, standings
from games.services.core.errors import RefusedError
from games.services.duplicate import events
from games.services.pad import pads_of
from games.services.results.club_seasons import current_season
from games.views.charts import Chart, line_chart
from games.views.common import posted_data
from games.views.downloads import csv_download
from games.views.idempotency import idempotent

from .access import for_members, for_organisers, number_in

GAMES_ON_A_PAGE = 15
CHARTED = 5
OWN_PADS = 5


def _season(request: HttpRequest, member: Membership) -> Season:
    if "season" not in request.GET:
        return current_season(member.club)
    return get_object_or_404(member.club.seasons, number=number_in(request, "season"))


@require_safe
@for_members
def season(request: HttpRequest, member: Membership) -> HttpResponse:
    season = _season(request, member)
    ranked, games = standings.ranking(season), standings.games_of(season)
    players = {each.line.player_id: each.line.player for each in ranked}
    shown = players.get(number_in(request, "player")) or players.get(member.player_id)
    shown = shown or next(iter(players.values()), None)
    meetings = season.meetings.filter(player=shown).exclude(ahead=0, level=0, behind=0)
    before = number_in(request, "before")
    page = list((games.filter(pk__lt=before) if before > 0 else games)[: GAMES_ON_A_PAGE + 1])
    sealed = events.sealed_sittings((each.game for each in page if each.game), member.player_id)
    context = {
        "club": member.club,
        "member": member,
        "season": season,
        "seasons": member.club.seasons.all(),
        "ranked": ranked,
        "average_games": AVERAGE_GAMES,
        "chart": _chart(season, ranked, member.player_id),
        "shown": shown,
        "meetings": meetings.select_related("other").order_by("-ahead", "behind"),
        "partners": partners.partners_of(season, shown),
        "games": [
            (each, not (each.game and each.game.sitting_id in sealed))
            for each in page[:GAMES_ON_A_PAGE]
        ],
        "older": page[GAMES_ON_A_PAGE - 1].pk if page[GAMES_ON_A_PAGE:] else None,
    }
    return render(request, "clubs/season.html", context)


def _chart(season: Season, ranked: list[standings.Ranked], own_id: int) -> Chart | None:
    lines = [each.line for each in ranked[:CHARTED]]
    if own := [each.line for each in ranked[CHARTED:] if each.line.player_id == own_id]:
        lines[-1:] = own
    if not lines:
        return None
    courses = standings.score_history(season, lines)
    steps = len(courses[0])
    return line_chart(
        gettext("Scores over the club’s latest games"),
        [(line.player.name, course) for line, course in zip(lines, courses, strict=True)],
        labels=[str(step - steps + 1 or gettext("Now")) for step in range(steps)],
        across=gettext("Game"),
        decimals=1,
        own=next((n for n, line in enumerate(lines) if line.player_id == own_id), None),
    )


@require_safe
@for_members
def as_csv(request: HttpRequest, member: Membership) -> HttpResponse:
    season = _season(request, member)
    return csv_download(f"{member.club.slug}-{season.number}.csv", standings.ranking_csv(season))


@require_POST
@for_organisers
def new_season(request: HttpRequest, member: Membership) -> HttpResponse:
    form = SeasonForm(request.POST)
    if not form.is_valid():
        messages.error(request, " ".join(map(str, form.errors["name"])))
        return redirect("club_settings", member.club.slug)
    after, name = number_in(request, "after"), form.cleaned_data["name"]
    standings.start_season(club=member.club, by=member.player_id, after=after, name=name)
    return redirect("club_season", member.club.slug)


@require_POST
@for_organisers
def strike(request: HttpRequest, member: Membership) -> HttpResponse:
    entry, struck = number_in(request, "game"), "restore" not in request.POST
    try:
        standings.set_struck(club=member.club, by=member.player_id, entry_id=entry, struck=struck)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("club_season", member.club.slug)
    number = member.club.seasons.filter(games=entry).values_list("number", flat=True).first()
    query = {"season": number} if number else None
    return redirect(reverse("club_season", args=[member.club.slug], query=query, fragment="games"))


@require_http_methods(["GET", "HEAD", "POST"])
@idempotent()
@for_organisers
def count_pad(request: HttpRequest, member: Membership) -> HttpResponse:
    club, finding = member.club, FindPadForm(request.GET if "pad" in request.GET else None)
    own = pads_of(member.player_id).filter(finished_at__isnull=False)[:OWN_PADS]
    context = {"club": club, "finding": finding, "own": own}
    if finding.is_valid():
        pad = finding.cleaned_data["pad"]
        form = PadPlayersForm(posted_data(request), club=club, pad=pad)
        try:
            if form.is_valid():
                standings.count_pad(club=club, by=member.player_id, pad=pad, members=form.members)
                return redirect("club_season", club.slug)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        context["form"] = form
    return render(request, "clubs/count_pad.html", context)
