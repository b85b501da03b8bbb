"""Views to list one's clubs, create a club, and join one by invitation."""

from http import HTTPStatus
from typing import NamedTuple

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts.limits import RateLimit
from accounts.models import User
from accounts.services.guests import GuestRefusedError, MembersOnlyError
from games.forms.clubs import NewClubForm
from games.models import Club
from games.presenters import presenter_for
from games.services.clubs import members, nights
from games.services.core.errors import RefusedError
from games.views.common import form_page, posted_data, read_only_page, viewer
from games.views.idempotency import idempotent
from games.views.naming import name_form, name_is_free, named_player
from games.words import alphabetical

FOUNDED = RateLimit("new-clubs", count=100, seconds=86400)


class OwnClub(NamedTuple):
    club: Club
    waiting: list[str]
    playing: int


def clubs_of(player: User | None, *, closed_too: bool = False) -> list[OwnClub]:
    if player is None:
        return []
    own = Club.objects.filter(memberships__player=player).order_by("pk")
    clubs = alphabetical(own if closed_too else own.filter(closed_at=None))
    present = list(nights.sitting_down().filter(club__in=clubs)) if clubs else []
    waiting = [each for each in present if each.is_here and not each.playing]
    return [
        OwnClub(
            club,
            [each.player.name for each in waiting if each.club_id == club.pk],
            sum(each.playing for each in present if each.club_id == club.pk),
        )
        for club in clubs
    ]


@read_only_page
def own(request: HttpRequest) -> HttpResponse:
    return render(request, "clubs/own.html", {"clubs": clubs_of(viewer(request), closed_too=True)})


@form_page
@idempotent()
def new(request: HttpRequest) -> HttpResponse:
    founder = viewer(request)
    if founder is None or founder.is_guest:
        return redirect_to_login(request.path)
    form = NewClubForm(posted_data(request))
    if form.is_valid():
        try:
            if FOUNDED.allow(founder.pk):
                return redirect(
                    members.create_club(founder=founder, name=form.cleaned_data["name"])
                )
            form.add_error(None, gettext("That is a lot of new clubs. Try again tomorrow."))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    return render(request, "clubs/new.html", {"form": form})


@form_page
@idempotent()
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    club, player = Club.objects.filter(invitation=invitation).first(), viewer(request)
    if club and player and club.memberships.filter(player=player).exists():
        return redirect(club)
    if club is None or club.closed_at:
        return render(request, "clubs/no_invitation.html", status=HTTPStatus.NOT_FOUND)
    joining = request.method == "POST"
    form = name_form(request, submitted=joining)
    try:
        if joining and name_is_free(form, User.objects.filter(memberships__club=club)):
            with named_player(request, form) as player:
                members.join(club=club, player=player)
            return redirect(club)
    except MembersOnlyError:
        return redirect_to_login(request.path)
    except (RefusedError, GuestRefusedError) as refusal:
        messages.error(request, str(refusal))
    except ValidationError as error:
        messages.error(request, error.messages[0])
    context = {"club": club, "form": form, "game": presenter_for(club.rules).title}
    return render(request, "clubs/join.html", context)
