"""A player's profile, and the leaderboard."""

from collections.abc import Sequence
from itertools import product
from statistics import fmean
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext, pgettext

from accounts.models import User
from games.models import (
    COUNTS,
    PROVISIONAL_GAMES,
    Opposition,
    Performance,
    Rating,
    SoloRating,
    Tally,
)
from games.models.game import named_game_choices
from games.models.puzzles import PuzzleSkill
from games.presenters import Presenter, presenter_for
from games.rules import NAMED_GAMES, SEAT_COUNTS, Rules
from games.services.archive.weaknesses import weaknesses_of
from games.services.friends import friendships
from games.services.results.anchors import ANCHORS
from games.views.bot_accounts.profile import bot_profile
from games.views.charts import Chart, line_chart
from games.views.common import read_only_page, viewer
from games.views.review import weaknesses
from games.views.review.accuracy import AccuracyStats, accuracy_stats
from games.words.rules import level_name

from . import milestones

TREND_GAMES = 30
SMOOTHED_OVER = 10
LEADERS = 50
NEWCOMERS = 20
USUAL_FIRST = sorted(SEAT_COUNTS, key=lambda seats: seats != Rules.seats)


class Rated(NamedTuple):
    rating: Rating | SoloRating
    trend: Chart | None


class Section(NamedTuple):
    title: str
    presenter: Presenter
    total: Tally
    by_opposition: list[Tally]
    trend: Chart | None
    skill: AccuracyStats | None


@read_only_page
def statistics(request: HttpRequest) -> HttpResponse:
    return _profile(request, viewer(request))


@read_only_page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    accounts = User.objects.named(name.replace("\0", "")).filter(is_guest=False, is_active=True)
    player = get_object_or_404(accounts)
    return bot_profile(request, player) if player.is_bot else _profile(request, player)


@read_only_page
def leaderboard(request: HttpRequest) -> HttpResponse:
    listed = Rating.objects.listed()
    established = list(listed.established()[:LEADERS])
    places = [1 + sum(other.points > each.points for other in established) for each in established]
    context = {
        "established": list(zip(places, established, strict=True)),
        "provisional": list(listed.provisional()[:NEWCOMERS]),
        "own": Rating.objects.filter(player_id=request.user.pk or 0).first(),
        "needed": PROVISIONAL_GAMES,
    }
    return render(request, "statistics/leaderboard.html", context)


def _profile(request: HttpRequest, player: User | None) -> HttpResponse:
    player_id = player.pk if player else 0
    tallies = sorted(
        Tally.objects.filter(player_id=player_id),
        key=lambda tally: Opposition.values.index(tally.opposition),
    )
    met = {tally.opposition: tally.get_opposition_display() for tally in tallies}
    against = request.GET.get("against", "")
    against = against if against in met else ""
    shown = [tally for tally in tallies if against in ("", tally.opposition)]
    sections = [
        _section(alike, against)
        for table in product(dict(named_game_choices()), USUAL_FIRST)
        if (alike := [tally for tally in shown if (tally.named_game, tally.seats) == table])
    ]
    context = {
        "player": player,
        "is_own": player == viewer(request),
        "relation": _relation(viewer(request), player),
        "bots": player.current_bots.filter(is_active=True) if player else (),
        "met": met,
        "against": against,
        "sections": sections,
        "milestones": milestones.for_profile(player_id) if tallies else None,
        "rating": _with_trend(Rating.objects.filter(player_id=player_id).first()),
        "solo_rating": _with_trend(SoloRating.objects.filter(player_id=player_id).first()),
        "anchors": [(level_name(level), points) for level, points in ANCHORS.items()],
        "puzzle_skill": PuzzleSkill.objects.filter(player_id=player_id, answered__gt=0).first(),
        "needed": PROVISIONAL_GAMES,
    }
    if context["is_own"] and player:
        context["weaknesses"] = weaknesses.summary(weaknesses_of(player.pk))
    return render(request, "statistics/profile.html", context)


def _relation(own: User | None, other: User | None) -> friendships.Relation | None:
    return friendships.relations_to(own, [other])[0][1] if own and other else None


def _section(tallies: list[Tally], against: str) -> Section:
    """Build a profile's statistics section for one named game and number of seats."""
    key, seats = tallies[0].named_game, tallies[0].seats
    table = {"named_game": key, "seats": seats}
    sums = {name: sum(getattr(tally, name) for tally in tallies) for name in COUNTS}
    total = Tally(**table, **sums)
    games = Performance.objects.filter(player_id=tallies[0].player_id, **table)
    latest = (games.filter(opposition=against) if against else games).order_by("-pk")
    recent = list(latest[: TREND_GAMES + SMOOTHED_OVER - 1])
    places = [each.average_place for each in reversed(recent)]
    smoothed = [fmean(places[: end + 1][-SMOOTHED_OVER:]) for end in range(len(places))]
    rules = NAMED_GAMES.get(key) or Rules.from_dict({"variant": tallies[0].variant})
    presenter = presenter_for(rules.with_seats(seats))
    trend = line_chart(
        gettext("Trend: average place over %(count)s games") % {"count": SMOOTHED_OVER},
        [(gettext("Average place"), smoothed[-TREND_GAMES:])],
        labels=_game_numbers(smoothed[-TREND_GAMES:], total.games),
        across=gettext("Game"),
        span=(1, len(total.by_place)),
        decimals=1,
        low_on_top=True,
    )
    skill = accuracy_stats(recent[:TREND_GAMES], total.games) if recent else None
    title = presenter.with_seats(str(dict(named_game_choices())[key]))
    return Section(title, presenter, total, tallies, trend, skill)


def _with_trend(rating: Rating | SoloRating | None) -> Rated | None:
    if rating is None:
        return None
    changes: list[Any] = list(rating.changes.order_by("-pk")[:TREND_GAMES])[::-1]
    points = [change.before for change in changes[:1]] + [change.after for change in changes]
    labels = _game_numbers(points, rating.games)
    trend = line_chart(
        gettext("Rating after each game"),
        [(gettext("Rating"), points)],
        labels=labels,
        across=gettext("Game"),
    )
    return Rated(rating, trend)


def _game_numbers(values: Sequence[float], last: int) -> list[str]:
    return [
        str(number or pgettext("before the first round", "Start"))
        for number in range(last - len(values) + 1, last + 1)
    ]
