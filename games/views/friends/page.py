"""The friends page, and the buttons that change a friendship from any page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.links import return_url
from accounts.models import User
from accounts.services.guests import player_for
from games.services.core.errors import RefusedError
from games.services.friends import blocking, friendships, invitations, online
from games.services.friends.head_to_head import Record, records_against
from games.views.common import form_page, redirect_on_refusal, viewer
from games.views.idempotency import idempotent
from games.views.links import shared_link
from games.words import alphabetical

from .people import count_guest_request, posted_person

CHANGES: dict[str, Callable[..., object]] = {
    "add": friendships.add_friend,
    "accept": friendships.accept,
    "decline": friendships.decline,
    "cancel": friendships.cancel_request,
    "remove": blocking.remove_friend,
    "block": blocking.block,
    "unblock": blocking.unblock,
}


class Friend(NamedTuple):
    person: User
    is_here: bool
    playing: online.Playing | None
    record: Record | None


@form_page
@idempotent()
@redirect_on_refusal
def friends(request: HttpRequest) -> HttpResponse:
    """Show the friends page. A POST makes a visitor a guest, so that they get a friend link."""
    if request.method == "POST":
        player_for(request)
        return redirect("friends")
    if (player := viewer(request)) is None:
        return render(request, "friends/visitor.html")
    if request.htmx:  # type: ignore[attr-defined]
        return render(request, "friends/_people.html", _people(player))
    blocks = player.blocks.select_related("blocked").order_by("pk")
    context = {
        "link": shared_link(request, friendships.link_of(player).get_absolute_url()),
        "blocked": alphabetical((each.blocked for each in blocks), lambda each: each.name),
    }
    return render(request, "friends/page.html", context | _people(player))


@require_POST
@login_required
def change(request: HttpRequest) -> HttpResponse:
    player, action = viewer(request), request.POST.get("do", "")
    if player and action in CHANGES:
        try:
            other = posted_person(request, player)
            if action == "add":
                count_guest_request(request, player)
            CHANGES[action](player=player, other=other)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
    return redirect(return_url(request) if "Referer" in request.headers else "friends")


@require_POST
@login_required
def visibility(request: HttpRequest) -> HttpResponse:
    if (player := viewer(request)) and (chosen := request.POST.get("hidden")) in ("on", "off"):
        online.set_hidden(player=player, hidden=chosen == "on")
        messages.success(request, gettext("Your preferences are saved."))
    return redirect("friends")


def _people(player: User) -> dict[str, Any]:
    people = friendships.friends_of(player)
    here = online.seen_here(player, people)
    playing = online.games_on_screen(player, here)
    records = records_against(player.pk, [each.pk for each in people])
    rows = (
        Friend(each, each.pk in here, playing.get(each.pk), records.get(each.pk)) for each in people
    )
    return {
        "friends": sorted(rows, key=lambda each: (not each.is_here, bool(each.playing))),
        "invitations": invitations.invitations_for(player),
        "requests": friendships.requests_for(player),
        "sent": list(friendships.open_requests().filter(sender=player)),
    }
