"""The dialog in which a room's host chooses a bot to seat."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.services.modes import bot_seats
from games.views.common import read_only_page, table_or_404


@read_only_page
def dialog(request: HttpRequest, token: str) -> HttpResponse:
    table, player_id = table_or_404(token), request.user.pk
    if not table.game.policy.by_code or player_id is None or table.game.host_id != player_id:
        raise PermissionDenied("Only a room's host can seat a bot.")
    bots = [bot for bot in bot_seats.on_offer(player_id) if not table.seat_of(bot.pk)]
    return render(request, "room/_bots.html", {"bots": bots})
