"""Views to invite someone to a game from the friends page or history, and to answer that."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.services.guests import player_for
from games.models import Game, MoveHours, TableInvitation
from games.presenters import presenter_for
from games.services.core.errors import RefusedError
from games.services.friends import gathering, invitations, online
from games.services.play.naming import people_at
from games.views.common import form_page, redirect_on_refusal, table_or_404
from games.views.idempotency import idempotent
from games.views.naming import name_form, name_is_free, named_player
from games.words import listed

from .people import posted_person


@require_POST
@login_required
@idempotent()
@redirect_on_refusal
def invite(request: HttpRequest) -> HttpResponse:
    player, hours = player_for(request), MoveHours.DAY.value if "by_turns" in request.POST else None
    try:
        friend = posted_person(request, player)
        room = gathering.invite_to_play(player=player, friend=friend, move_hours=hours)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("friends")
    _confirm(request, room)
    return redirect(room)


@require_POST
@login_required
@idempotent()
@redirect_on_refusal
def play_again(request: HttpRequest, token: str) -> HttpResponse:
    game = get_object_or_404(Game, token=token)
    try:
        room, refusals = gathering.play_again(game=game, player=player_for(request))
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("history")
    for each in refusals:
        messages.warning(request, str(each))
    _confirm(request, room)
    return redirect(room)


@form_page
@login_required
@redirect_on_refusal
def invitation(request: HttpRequest, invitation_id: int) -> HttpResponse:
    found = TableInvitation.objects.filter(pk=invitation_id, recipient=request.user.pk or 0).first()
    if found is None:
        return render(request, "friends/invitation_closed.html", status=HTTPStatus.NOT_FOUND)
    table = table_or_404(found.game.token)
    if table.seat_of(found.recipient_id):
        return redirect(table.game)
    if table.waitlisted(found.recipient_id):
        return redirect("join", table.game.code)
    if "decline" in request.POST:
        invitations.decline(invitation=found)
        return redirect("friends")
    context = {"invitation": found, "game": table.game}
    if not invitations.standing().filter(pk=found.pk).exists():
        is_in_play = table.game.is_open and table.game.started_at is not None
        may_watch = is_in_play and online.may_offer_watching(table.game, found.recipient)
        return render(request, "friends/invitation_closed.html", context | {"may_watch": may_watch})
    form = name_form(request, submitted=request.method == "POST")
    if request.method == "POST" and name_is_free(form, people_at(table)):
        try:
            with named_player(request, form) as player:
                invitations.accept(invitation=found, player=player)
            return redirect(found)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
        except ValidationError as error:
            messages.error(request, error.messages[0])
    details = {
        "form": form,
        "people": people_at(table),
        "has_room": invitations.has_room(table, found.recipient_id),
        "presenter": presenter_for(table.game.rules),
    }
    return render(request, "friends/invitation.html", context | details)


def _confirm(request: HttpRequest, room: Game) -> None:
    invited = invitations.standing().filter(game=room).select_related("recipient").reverse()
    if names := [each.recipient.name for each in invited]:
        messages.success(request, gettext("Invited: %(names)s") % {"names": listed(names)})
