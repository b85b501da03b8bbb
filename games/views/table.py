"""The table's page, which its socket then keeps current; and the game's record."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.forms import NicknameForm
from accounts.guests import guest_of
from games.live import frames
from games.models import Game, Kind
from games.services import access
from games.services.reading import game_record

from .common import closed, table_or_404
from .rooms import invitation


@require_safe
@never_cache
def table(request: HttpRequest, token: str) -> HttpResponse:
    current = table_or_404(token)
    game, seat = current.game, current.seat_of(request.user.pk)
    if not access.may_watch(game, request.user.pk):
        return closed(request)
    if game.kind == Kind.IMPORTED:
        return redirect("summary", token)
    index = seat.index if seat else None
    guest = guest_of(request)
    context = {
        "game": game,
        "seat": seat,
        "header": frames.header(current, index),
        "regions": frames.all_regions(current, index),
        # The link lets one watch. The code lets one sit, so only those seated are shown it.
        "invitation": invitation(request, game.code) if seat and game.code else None,
        "name_form": NicknameForm(instance=guest) if seat and guest else None,
    }
    return render(request, "table/page.html", context)


@require_safe
@never_cache
def record(request: HttpRequest, token: str) -> HttpResponse:
    game = get_object_or_404(Game, token=token)
    if not access.may_review(game, request.user.pk):
        return closed(request)
    return JsonResponse(game_record(game), json_dumps_params={"ensure_ascii": False})
