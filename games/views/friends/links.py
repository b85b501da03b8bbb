"""A player's friend link: the page that it opens, and replacing it."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.services.guests import MembersOnlyError
from games.models import FriendLink
from games.services.core.errors import RefusedError
from games.services.friends import friendships
from games.views.common import form_page, redirect_on_refusal, viewer
from games.views.idempotency import idempotent
from games.views.naming import name_form, name_is_free, named_player

from .people import count_guest_request


@form_page
@idempotent()
@redirect_on_refusal
def link(request: HttpRequest, link_token: str) -> HttpResponse:
    found = FriendLink.objects.filter(token=link_token, player__is_active=True).first()
    if found is None:
        return render(request, "friends/no_link.html", status=HTTPStatus.NOT_FOUND)
    owner, visitor = found.player, viewer(request)
    if visitor == owner:
        messages.info(request, gettext("That is your own link. Send it to a friend."))
    if visitor and (visitor == owner or visitor.friendships.filter(friend=owner).exists()):
        return redirect("friends")
    form = name_form(request, submitted=request.method == "POST")
    if request.method == "POST" and name_is_free(form, [owner]):
        try:
            with named_player(request, form) as player:
                count_guest_request(request, player)
                friendships.accept_link(player=player, link=found)
            return redirect("friends")
        except MembersOnlyError:
            return redirect_to_login(request.path)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
        except ValidationError as error:
            messages.error(request, error.messages[0])
    return render(request, "friends/link.html", {"owner": owner, "form": form})


@require_POST
@login_required
def replace(request: HttpRequest) -> HttpResponse:
    if player := viewer(request):
        friendships.replace_link(player=player)
        messages.success(request, gettext("You have a new link. The old one no longer works."))
    return redirect("friends")
