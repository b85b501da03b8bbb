"""The live table's page, and the download of a game's record."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.forms import NicknameForm
from accounts.services.guests import guest_of
from games.live.render import contents, frames
from games.live.render.seating import PLACES, SEATINGS
from games.models import EndReason, Game, MoveHours, Status
from games.presenters import presenter_for
from games.services.core import access
from games.services.core.reading import game_record
from games.services.core.table import Table
from games.services.modes import bot_seats, claims
from games.views.access_denied import access_denied
from games.views.common import read_only_page, table_or_404
from games.views.links import shared_link

from .turns import recap_of

LOST_SEAT: dict[str, StrOrPromise] = {
    EndReason.LEFT: gettext_lazy("You left this game."),
    EndReason.AWAY: gettext_lazy("You were away for a whole round, so a computer has your seat."),
    EndReason.REMOVED: gettext_lazy("An administrator gave your seat to a computer."),
    EndReason.MOVED: gettext_lazy("Your seat has moved to another device."),
}
# Named in the page, so that the browser fetches them side by side and not import by import.
MODULES = sorted(
    f"js/table/{path.name}" for path in settings.ASSETS_DIR.glob("static/js/table/*.js")
)


@read_only_page
def table(request: HttpRequest, token: str) -> HttpResponse:
    current = table_or_404(token)
    game, seat = current.game, current.seat_of(request.user.pk)
    if game.policy.uploaded or not access.may_open_table(game, request.user.pk):
        has_sheet = access.may_watch(game, request.user.pk)
        return redirect("summary", token) if has_sheet else access_denied(request, game)
    if not seat and request.user.pk in game.dropped and "watch" not in request.GET:
        return render(request, "room/dropped.html", {"game": game})
    index = seat.index if seat else None
    guest = guest_of(request)
    regions = contents.opening_regions(current, index)
    places = PLACES[len(current.seats)]
    # The link lets one watch. The code lets one sit, so only those seated are shown it.
    code = game.code if seat else None
    context: dict[str, object] = {
        "game": game,
        "seat": seat,
        "presenter": presenter_for(game.rules),
        "header": frames.header(current, index),
        "regions": regions,
        "places": [
            (each, places[each - (index or 0)], regions[f"plate_{each}"])
            for each in range(len(current.seats))
        ],
        "seatings": SEATINGS,
        "lost_seat": "" if seat else _why_unseated(current, request.user.pk),
        "may_take_back": claims.seat_to_take_back(current, request.user.pk) is not None,
        "fan": range(game.rules.hand_size),
        "modules": MODULES,
        "move_hours": MoveHours.choices,
        "recap": recap_of(current, seat) if seat else (),
        "invitation": code and shared_link(request, reverse("join", args=[code])),
        "name_form": NicknameForm(instance=guest) if seat and guest else None,
    }
    if seat and game.policy.by_code and game.status == Status.WAITING:
        context["offers_bots"] = bot_seats.may_want_one(seat.player_id)
        context["bots_not_kept"] = bot_seats.why_not_kept(current)
    return render(request, "table/page.html", context)


def _why_unseated(table: Table, player_id: int | None) -> str:
    game = table.game
    if player_id is None or not game.is_open:
        return ""
    if player_id in game.barred:
        return gettext("The host removed you.")
    if claims.seat_to_take_back(table, player_id):
        return str(LOST_SEAT[EndReason.MOVED])
    held = game.participants.filter(player=player_id).first()
    return str(LOST_SEAT.get(held.ending, "")) if held else ""


@read_only_page
def record(request: HttpRequest, token: str) -> HttpResponse:
    game = get_object_or_404(Game, token=token)
    if not access.may_review(game, request.user.pk):
        return access_denied(request, game)
    return JsonResponse(game_record(game), json_dumps_params={"ensure_ascii": False})
