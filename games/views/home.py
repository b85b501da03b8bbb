from datetime import datetime
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from accounts.preferences import preferences_for
from games import bots
from games.models import Game, Seat, SoloRating, Status
from games.presenters import presenter_for
from games.services.modes.solo import last_settings
from games.services.results.anchors import fitting_level
from games.words.rules import level_name

from .clubs.joining import clubs_of
from .common import read_only_page, viewer


class Unfinished(NamedTuple):
    url: str
    title: str
    detail: str
    updated: datetime


@read_only_page
def home(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    seats = Seat.objects.filter(player=player, game__in=Game.objects.open()) if player else None
    unfinished = [] if seats is None else seats.select_related("game").order_by("-game__updated_at")
    rules, level, rated = last_settings(player)
    rating = SoloRating.objects.filter(player=player).first() if player else None
    context = {
        "unfinished": [_describe(seat) for seat in unfinished],
        "last_game": presenter_for(rules).title,
        "last_limit": rules.max_rounds,
        "last_level": level,
        "last_rated": rated,
        "aids": "" if rated else _aids_notice(request),
        "clubs": clubs_of(player),
        "rating": rating,
        "fitting": level_name(fitting_level(rating.mu)) if rating else "",
        "levels": [(each, level_name(each)) for each in bots.LEVELS],
    }
    return render(request, "home.html", context)


def _aids_notice(request: HttpRequest) -> str:
    """Return a warning if the coach or card counter keeps a new game out of the statistics."""
    preferences = preferences_for(request)
    if preferences["coach"] == "on":
        return gettext("The coach is on, so the game stays out of your statistics.")
    if preferences["counter"] == "on":
        return gettext("The card counter is on, so the game stays out of your statistics.")
    return ""


def _describe(seat: Seat) -> Unfinished:
    game = seat.game
    parts = [str(game.policy.label)]
    if game.status == Status.WAITING:
        parts.append(gettext("not started"))
    else:
        held = presenter_for(game.rules).amount(seat.total)
        parts += [
            gettext("round %(round)s") % {"round": game.round_number},
            gettext("you have %(amount)s") % {"amount": held},
        ]
    if game.is_rated_solo:
        parts.append(gettext("rated"))
    if game.status == Status.PAUSED:
        parts.append(gettext("paused"))
    return Unfinished(game.get_absolute_url(), game.title, " · ".join(parts), game.updated_at)
