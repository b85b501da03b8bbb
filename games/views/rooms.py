"""Friends' rooms: the invitation, and the host's settings."""

from copy import copy
from http import HTTPStatus
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.forms import NicknameForm
from accounts.guests import guest_of, player_for
from accounts.limits import RateLimit, client_address
from games import wording
from games.forms.rules import RoomForm
from games.models import Cause, Game, Kind, Seat, Status
from games.services import rooms
from games.services.errors import RefusedError
from games.services.table import Table

from .common import refusals_go_home, table_or_404, viewer

WRONG_CODES = RateLimit("wrong-codes", count=30, seconds=300)


class Invitation(NamedTuple):
    code: str
    link: str
    qr_code: str  # a data: URI
    this_machine_only: bool


def invitation(request: HttpRequest, code: str) -> Invitation:
    origin = settings.HEARTS_ORIGIN or request.build_absolute_uri("/").rstrip("/")
    if _is_this_machine(origin):
        origin = settings.HEARTS_LAN_ORIGIN or origin
    link = origin + reverse("join", args=[code])
    qr_code = segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True)
    return Invitation(code, link, qr_code, _is_this_machine(origin))


def _is_this_machine(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


@require_safe
def join_code(request: HttpRequest) -> HttpResponse:
    """The home page's box. People paste the whole link into it, too."""
    typed = request.GET.get("code", "")[:200].rpartition("/join/")[2].partition("?")[0]
    if code := rooms.clean_code(typed):
        return redirect("join", code)
    return _no_room(request, "empty", "", HTTPStatus.OK)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@refusals_go_home
def join(request: HttpRequest, code: str) -> HttpResponse:
    code, address = rooms.clean_code(code[:40]), client_address(request)
    if WRONG_CODES.exceeded(address):
        return _no_room(request, "too_many", code, HTTPStatus.TOO_MANY_REQUESTS)
    game = Game.objects.filter(code=code).first()
    if game is None:
        WRONG_CODES.allow(address)
        return _no_room(request, "wrong", code, HTTPStatus.NOT_FOUND)
    table = table_or_404(game.token)
    if table.seat_of(request.user.pk):
        return redirect(game)
    if not game.is_open and (game.started_at is None or game.cause == Cause.EXPIRED):
        return _no_room(request, "expired", code, HTTPStatus.GONE)

    player, form = viewer(request), None
    if player is None or player.is_guest:
        data = request.POST if request.method == "POST" else None
        form = NicknameForm(data, instance=copy(player))  # checking a form alters its instance
    if request.method == "POST" and (form is None or form.is_valid()):
        try:
            return _sit_down(request, game, form)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
            table = table_or_404(game.token)
    return render(request, "room/join.html", {"form": form, **_offer(table, request.user.pk)})


def _sit_down(request: HttpRequest, game: Game, form: NicknameForm | None) -> HttpResponse:
    player = player_for(request)
    wanted = request.POST.get("seat", "")
    if form and (own := NicknameForm(request.POST, instance=player)).is_valid():
        own.save()  # again, as the guest may have been made only now
    index = int(wanted) if wanted in ("0", "1", "2", "3") else None
    rooms.join_room(token=game.token, player=player, seat_index=index)
    return redirect(game)


def _offer(table: Table, player_id: int | None) -> dict[str, object]:
    game = table.game
    return {
        "game": game,
        "seats": table.seats,
        "host": table.seat_of(game.host_id),
        "offered": rooms.seats_on_offer(table, player_id) if game.is_open else [],
        "barred": player_id in game.barred,
        "rules": wording.rules_in_force(game.rules),
    }


def _no_room(request: HttpRequest, why: str, code: str, status: int) -> HttpResponse:
    return render(request, "room/no_room.html", {"why": why, "code": code}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def room_settings(request: HttpRequest, token: str) -> HttpResponse:
    """The host's form. The room loads it into a dialog, so that the host stays connected."""
    game, player_id = table_or_404(token).game, request.user.pk
    if game.kind != Kind.FRIENDS or player_id is None or game.host_id != player_id:
        raise PermissionDenied("Only the host can change a room's rules.")
    data = request.POST if request.method == "POST" else None
    form = RoomForm(data, rules=game.rules, room=rooms.RoomSettings.of(game))
    if game.status != Status.WAITING:
        return _back_to_room(request, game)
    if form.is_valid():
        try:
            rooms.configure_room(
                token=token, player_id=player_id, game_rules=form.rules, room=form.room
            )
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return _back_to_room(request, game)
    return render(request, "room/_settings_form.html", {"form": form, "game": game})


def _back_to_room(request: HttpRequest, game: Game) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"HX-Trigger": "room:saved"})
    return redirect(game)


@require_http_methods(["POST"])
def rename(request: HttpRequest) -> HttpResponse:
    """A guest picks a name without leaving the room."""
    guest = guest_of(request)
    if guest is None:
        raise PermissionDenied("Only a guest picks a name here.")
    form = NicknameForm(request.POST, instance=guest)
    if form.is_valid():
        beside = Seat.objects.filter(game__in=Game.objects.open().seating(guest))
        others = beside.exclude(player=guest).exclude(player=None).select_related("player")
        try:
            rooms.check_name_is_free(form.cleaned_data["nickname"], others)
        except RefusedError as refusal:
            form.add_error("nickname", str(refusal))
        else:
            form.save()
    return render(request, "room/_name_form.html", {"name_form": form})
