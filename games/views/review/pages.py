"""Views for a game's review: its page, requesting it, and starting a practice game."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.limits import RateLimit, client_address
from accounts.services.guests import GuestRefusedError, player_for
from games.bots.review.judging import THE_PASS
from games.models import Game
from games.services.archive import review_queue
from games.services.core.errors import RefusedError
from games.services.modes import practice
from games.views.common import form_page, read_only_page
from games.views.idempotency import idempotent

from .board import board
from .loading import ReviewRequest, loads_review
from .place import Place, whole_number
from .report import chances_chart, report, state_of

REQUESTS_BY_PLAYER = RateLimit("reviews-by-player", count=30, seconds=3600)
REQUESTS_BY_NETWORK = RateLimit("reviews-by-network", count=120, seconds=3600)
NEARBY_ROUNDS = 30


@read_only_page
@loads_review
def review(request: HttpRequest, visit: ReviewRequest) -> HttpResponse:
    finished, place, reported = visit.finished, visit.place, report(visit)
    names = reported["names"]
    nearby = range(
        max(place.round - NEARBY_ROUNDS, 1), min(place.round + NEARBY_ROUNDS, len(finished))
    )
    context: dict[str, Any] = {
        "rounds": [place.in_round(number) for number in sorted({1, *nearby, len(finished)})],
        "next_round": place.in_round(place.round + 1) if place.round < len(finished) else None,
        "seats": [(name, place._replace(seat=seat)) for seat, name in enumerate(names)],
        "may_practise": practice.refusal(finished, place.round, place.seat) is None,
        "chart": None if finished.game.is_open else chances_chart(finished, names, place.seat),
    }
    context |= board(finished.round(place.round), place, names) | reported
    return render(request, "review/page.html", context)


@form_page
@loads_review
def analyse(request: HttpRequest, visit: ReviewRequest) -> HttpResponse:
    """Queue a game's review on POST. On an htmx GET, return the report if it has progressed."""
    game, place, refusal = visit.game, visit.place, ""
    if request.method == "POST":
        refusal = _request_review(request, game, place)
    elif request.GET.get("state") == state_of(visit.progress()):
        return HttpResponse(status=204)
    if request.htmx:  # type: ignore[attr-defined]
        context = report(visit) | {"refusal": refusal, "swapping": True}
        return render(request, "review/update.html", context)
    if refusal:
        messages.error(request, refusal)
    return redirect(place.url)


@require_POST
@idempotent()
@loads_review
def practise(request: HttpRequest, visit: ReviewRequest) -> HttpResponse:
    place = visit.place
    try:
        game = practice.start_practice(
            player=player_for(request),
            source=visit.game,
            number=whole_number(request.POST.get("round")) or place.round,
            seat=place.seat,
            at=THE_PASS if place.at is None else place.at,
            network=client_address(request),
        )
    except (RefusedError, GuestRefusedError) as refusal:
        messages.error(request, str(refusal))
        return redirect(place.url)
    return redirect(game)


def _request_review(request: HttpRequest, game: Game, place: Place) -> str:
    """Queue a review within the rate limits. Returns the reason if refused, or else ""."""
    address = client_address(request)
    person = request.user.pk or address
    try:
        if not REQUESTS_BY_PLAYER.allow(person):
            raise RefusedError("too_many_reviews", count=REQUESTS_BY_PLAYER.count)
        if not REQUESTS_BY_NETWORK.allow(address):
            raise RefusedError("too_many_reviews_from_network", count=REQUESTS_BY_NETWORK.count)
        review_queue.request_review(game=game, seat=place.seat, first=place.round, person=person)
    except RefusedError as error:
        return str(error)
    return ""
