from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.live.sockets.lobby import render_tables
from games.services.play import chat
from games.views.common import read_only_page, viewer
from games.words import alphabetical


@read_only_page
def lobby(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    own = player.blocks.select_related("blocked").order_by("pk") if player else ()
    blocks = alphabetical(own, lambda block: block.blocked.name)
    return render(request, "lobby/page.html", {"tables": render_tables(), "blocks": blocks})


@require_POST
def unblock(request: HttpRequest) -> HttpResponse:
    player, chosen = viewer(request), request.POST.get("block", "")[:9]
    if player and chosen.isdecimal():
        chat.unblock(player=player, block_id=int(chosen))
    return redirect("lobby")
