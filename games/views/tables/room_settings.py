"""The settings form of a friends' room."""

from http import HTTPStatus

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.forms.rules import RoomForm
from games.models import Game, Status
from games.services.core.errors import RefusedError
from games.services.modes import rooms
from games.views.common import form_page, posted_data, table_or_404

from .saved_rules import is_confirmed


@form_page
def room_settings(request: HttpRequest, token: str) -> HttpResponse:
    """The form in which a room's host changes its rules, shown in a dialog."""
    table, player_id = table_or_404(token), request.user.pk
    game = table.game
    if not game.policy.hosted or player_id is None or game.host_id != player_id:
        raise PermissionDenied("Only the host can change a room's rules.")
    form = RoomForm(
        posted_data(request),
        rules=game.rules,
        room=rooms.RoomSettings.of(game),
        people=len(table.people),
        player_id=player_id,
    )
    if game.status != Status.WAITING:
        return _back_to_room(request, game)
    if is_confirmed(request, form):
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
    if request.htmx:  # type: ignore[attr-defined]
        return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"HX-Trigger": "room:saved"})
    return redirect(game)
