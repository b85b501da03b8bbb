"""The page on which a player picks an avatar."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts.faces import FACES
from accounts.limits import RateLimit
from accounts.services.guests import player_for
from games.services.friends.faces import set_face
from games.views.common import form_page, redirect_on_refusal, viewer
from games.views.idempotency import idempotent

CHANGES = RateLimit("faces", count=30, seconds=600)  # each one updates all of the player's tables


@form_page
@idempotent()
@redirect_on_refusal
def face(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "friends/face.html", {"faces": FACES})
    if (chosen := request.POST.get("face")) is None or chosen not in ("", *FACES):
        messages.error(request, gettext("Pick one of these faces."))
    elif CHANGES.allow((player := viewer(request) or player_for(request)).pk):
        set_face(player=player, face=chosen)
    else:
        messages.error(request, gettext("That is a lot of changes. Try again in ten minutes."))
    return redirect("face")
