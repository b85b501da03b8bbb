"""Views to join a friends' room by its code, and to reclaim one's seat from another browser."""

from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.forms import NicknameForm
from accounts.limits import RateLimit, client_address
from accounts.services.guests import guest_of, player_for
from games.models import Cause, Game
from games.presenters import presenter_for
from games.services.core.errors import RefusedError
from games.services.core.relations import free_seats
from games.services.core.table import Table
from games.services.modes import claims, rooms, waitlist
from games.services.play.naming import namesakes, people_at
from games.views.common import form_page, redirect_on_refusal, table_or_404, viewer
from games.views.idempotency import idempotent
from games.views.naming import name_form, name_is_free, named_player

WRONG_CODES = RateLimit("wrong-codes", count=30, seconds=300)


@require_safe
def join_code(request: HttpRequest) -> HttpResponse:
    """Redirect a typed room code, or a pasted link, to that room's join page."""
    typed = request.GET.get("code", "")[:200].rpartition("/join/")[2].partition("?")[0]
    if code := rooms.clean_code(typed):
        return redirect("join", code)
    return _no_room(request, "empty", "", HTTPStatus.OK)


@form_page
@idempotent()
@redirect_on_refusal
def join(request: HttpRequest, code: str) -> HttpResponse:
    code, address = rooms.clean_code(code[:40]), client_address(request)
    if WRONG_CODES.exceeded(address):
        return _no_room(request, "too_many", code, HTTPStatus.TOO_MANY_REQUESTS)
    game = Game.objects.filter(code=code).first()
    if game is None:
        WRONG_CODES.allow(address)
        return _no_room(request, "wrong", code, HTTPStatus.NOT_FOUND)
    table = table_or_404(game.token)
    if request.htmx:  # type: ignore[attr-defined]
        news = _poll_waitlist if "waitlist" in request.GET else _poll_claim
        return news(request, table)
    if table.seat_of(request.user.pk):
        return redirect(game)
    if not game.is_open and (game.started_at is None or game.cause == Cause.EXPIRED):
        return _no_room(request, "expired", code, HTTPStatus.GONE)
    player = viewer(request)
    if player and table.waitlisted(player.pk):
        return _waitlist_page(request, table, player.pk)
    sitting_down = _asks_to_sit(request, table)
    form = name_form(request, submitted=sitting_down)
    try:
        if "take_back" in request.POST and player:
            claims.take_seat_back(token=game.token, player=player)
            return redirect(game)
        if "claim" in request.POST:
            return _claim(request, table)
        if sitting_down and name_is_free(form, people_at(table)):
            return _sit_down(request, table, form)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return _invitation_page(request, table_or_404(game.token), form)


def _asks_to_sit(request: HttpRequest, table: Table) -> bool:
    """True if this POST asks for a free seat, and is not from a page that is out of date."""
    if request.method != "POST" or {"claim", "stand_down", "take_back"} & request.POST.keys():
        return False
    player_id = request.user.pk
    has_own = claims.claim_of(table, player_id) or claims.seat_to_take_back(table, player_id)
    return not has_own and not ("before_deal" in request.POST and table.game.started_at)


def _seat_named(table: Table, written: str) -> int | None:
    return next((seat.index for seat in table.seats if str(seat.index) == written), None)


def _sit_down(request: HttpRequest, table: Table, form: NicknameForm | None) -> HttpResponse:
    index = _seat_named(table, request.POST.get("seat", ""))
    with named_player(request, form) as player:
        if "stand_by" in request.POST:
            waitlist.join_waitlist(token=table.game.token, player=player)
            return redirect("join", table.game.code)
        rooms.join_room(token=table.game.token, player=player, seat_index=index)
    return redirect(table.game)


def _claim(request: HttpRequest, table: Table) -> HttpResponse:
    index = _seat_named(table, request.POST.get("claim", ""))
    if index is not None:
        claims.claim_seat(token=table.game.token, player=player_for(request), seat_index=index)
    elif request.user.pk:
        claims.withdraw_claim(token=table.game.token, player_id=request.user.pk)
    return redirect("join", table.game.code)


def _poll_claim(request: HttpRequest, table: Table) -> HttpResponse:
    """Answer a poll on a guest's request to resume a seat: 204, or a reload if it has changed."""
    if claimed := claims.claim_of(table, request.user.pk):
        judge = claims.approver_of(table, claimed)
        if request.GET.get("judge") == (str(judge.index) if judge else ""):
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
    elif not table.seat_of(request.user.pk):
        why = gettext("You were not let in: it was refused, it ran out, or the player came back.")
        messages.info(request, why)
    return HttpResponseClientRefresh()


def _waitlist_page(request: HttpRequest, table: Table, player_id: int) -> HttpResponse:
    game = table.game
    if "stand_down" in request.POST:
        waitlist.leave_waitlist(token=game.token, player_id=player_id, person_id=player_id)
        return redirect("join", game.code)
    return render(
        request, "room/waitlist.html", {"game": game, "host": table.seat_of(game.host_id)}
    )


def _poll_waitlist(request: HttpRequest, table: Table) -> HttpResponse:
    if table.waitlisted(request.user.pk):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    if not table.seat_of(request.user.pk):
        messages.info(request, gettext("You were not given a seat this time."))
    return HttpResponseClientRefresh()


def _invitation_page(request: HttpRequest, table: Table, form: NicknameForm | None) -> HttpResponse:
    game, player_id = table.game, request.user.pk
    if claims.seat_to_take_back(table, player_id):
        return render(request, "room/moved.html", {"game": game})
    if player_id and (claimed := claims.claim_of(table, player_id)):
        asking = {
            "game": game,
            "seat": claimed,
            "judge": claims.approver_of(table, claimed),
            "vouchers": claims.vouchers_for(table, claimed),
            "number": claims.claim_number(player_id),
        }
        return render(request, "room/claim.html", asking)
    presenter = presenter_for(game.rules)
    context = {
        "form": form,
        "game": game,
        "seats": [(seat, presenter.amount(seat.total)) for seat in table.seats],
        "host": table.seat_of(game.host_id),
        "offered": free_seats(game, table.seats, player_id),
        "has_free_seat": len(table.players) < len(table.seats),
        "may_join_waitlist": waitlist.may_join_waitlist(table, player_id),
        "claimable": claims.claimable_seats(table, player_id),
        "typed_a_seated_name": form and form.errors and namesakes(form.instance, people_at(table)),
        "barred": player_id in game.barred,
        "presenter": presenter,
    }
    return render(request, "room/join.html", context)


def _no_room(request: HttpRequest, why: str, code: str, status: int) -> HttpResponse:
    return render(request, "room/no_room.html", {"why": why, "code": code}, status=status)


@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    """Save a guest's new nickname from the form in a room, and render that form again."""
    guest = guest_of(request)
    if guest is None:
        raise PermissionDenied("Only a guest picks a name here.")
    form = NicknameForm(request.POST, instance=guest)
    if form.is_valid():
        try:
            form.save()
        except ValidationError as error:
            form.add_error("nickname", error)
    return render(request, "room/_name_form.html", {"name_form": form})
