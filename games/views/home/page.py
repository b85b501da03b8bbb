"""The home page: the ways to play, and for a returning player the parts that update live."""

import re
from hashlib import sha256
from http import HTTPStatus
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import User
from accounts.preferences import preferences_for
from games import bots
from games.live.sockets.presence import topic_signer
from games.models import Participant, SoloRating
from games.presenters import presenter_for
from games.services.home import home_topic
from games.services.modes.solo import last_settings
from games.services.results.anchors import fitting_level
from games.views.common import read_only_page, viewer
from games.words.rules import level_name

from .news import news_for

# These two fields get a new value each time that they are rendered.
_RANDOM_FIELDS = re.compile(r'name="(csrfmiddlewaretoken|press)" value="[^"]*"')


class Part(NamedTuple):
    """A rendered section of the home page. It is sent again only if its hash has changed."""

    name: str
    html: str

    @property
    def digest(self) -> str:
        return sha256(_RANDOM_FIELDS.sub("", self.name + self.html).encode()).hexdigest()[:16]


@read_only_page
def home(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    if "shown" in request.GET and "HX-Request" in request.headers:
        return _changed_parts(request, player) if player else HttpResponseClientRefresh()
    context = _ways_to_play(request, player)
    if player is None:
        return render(request, "home/newcomer.html", context)
    news, sat = news_for(player), Participant.objects.filter(player=player)
    kinds = ("clubs", "invitations", "requests", "rooms", "unfinished")
    has_news = any(news[each] for each in kinds)
    is_rated = any(each.rating for each in news["ratings"])
    if not (has_news or is_rated or sat.exists() or player.friendships.exists()):
        return render(request, "home/newcomer.html", context)
    context |= {
        "parts": _parts(request, news),
        "topic": topic_signer().sign(home_topic(player.pk)),
        "has_played": sat.filter(game__round_number__gt=1).exists(),
    }
    return render(request, "home/returning.html", context)


def _parts(request: HttpRequest, news: dict[str, Any]) -> dict[str, Part]:
    return {
        name: Part(name, render_to_string(f"home/_{name}.html", news, request))
        for name in ("waiting", "news")
    }


def _changed_parts(request: HttpRequest, player: User) -> HttpResponse:
    changed = "".join(
        render_to_string("home/_part.html", {"part": part, "is_update": True})
        for part in _parts(request, news_for(player)).values()
        if part.digest not in request.GET.getlist("shown")
    )
    return HttpResponse(changed, status=HTTPStatus.OK if changed else HTTPStatus.NO_CONTENT)


def _ways_to_play(request: HttpRequest, player: User | None) -> dict[str, Any]:
    rules, level, rated = last_settings(player)
    rating = SoloRating.objects.filter(player=player).first() if player else None
    return {
        "last_game": presenter_for(rules).title,
        "last_limit": None if presenter_for(rules).fixed_rounds else rules.max_rounds,
        "last_level": level,
        "last_rated": rated,
        "aids": "" if rated else _aids_notice(request),
        "rating": rating,
        "fitting": level_name(fitting_level(rating.mu)) if rating else "",
        "levels": [(each, level_name(each)) for each in bots.LEVELS],
    }


def _aids_notice(request: HttpRequest) -> str:
    """Return a warning if the coach or card counter keeps a new game out of the statistics."""
    preferences = preferences_for(request)
    if preferences["coach"] == "on":
        return gettext("The coach is on, so the game stays out of your statistics.")
    if preferences["counter"] == "on":
        return gettext("The card counter is on, so the game stays out of your statistics.")
    return ""
