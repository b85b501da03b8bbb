"""Views for a club's members and settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from games.forms.clubs import ClubForm, SeasonForm
from games.models.clubs import Membership
from games.services.clubs import members, schedule
from games.services.core.errors import RefusedError
from games.services.friends import friendships, online
from games.services.results.club_seasons import current_season
from games.views.common import posted_data
from games.views.tables.saved_rules import is_confirmed
from games.words import alphabetical

from .access import for_members, for_organisers, number_in
from .schedule import rule_in_words, rule_of, schedule_form


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def people(request: HttpRequest, member: Membership) -> HttpResponse:
    club, by, player_id = member.club, member.player_id, number_in(request, "player")
    if request.method != "POST":
        everyone = alphabetical(club.memberships.select_related("player").order_by("pk"))
        everyone.sort(key=lambda each: not each.is_organiser)
        players = [each.player for each in everyone]
        relations = dict(friendships.relations_to(member.player, players))
        context = {
            "club": club,
            "member": member,
            "members": [(each, relations[each.player]) for each in everyone],
            "here": online.seen_here(member.player, players),
            "removed": club.removed.order_by("pk") if member.is_organiser else (),
        }
        return render(request, "clubs/members.html", context)
    try:
        match request.POST.get("do"):
            case "leave":
                members.leave(club=club, player_id=by)
                return redirect("clubs")
            case "remove":
                members.remove(club=club, by=by, player_id=player_id)
                messages.success(
                    request, gettext("Removed. The invitation no longer works for them.")
                )
            case "readmit":
                members.undo_removal(club=club, by=by, player_id=player_id)
            case "promote" | "demote" as change:
                promoted = change == "promote"
                members.set_organiser(club=club, by=by, player_id=player_id, is_organiser=promoted)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
    return redirect("club_members", club.slug)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def settings(request: HttpRequest, member: Membership) -> HttpResponse:
    """The club's settings page. A POST sets or clears the schedule of its nights."""
    club, night = member.club, schedule_form(request, member)
    if "clear" in request.POST:
        schedule.clear(club=club, by=member.player_id)
        return redirect(club)
    if night.is_valid():
        first, zone, repeat = (night.cleaned_data[name] for name in ("when", "zone", "repeat"))
        schedule.plan(club=club, by=member.player_id, first=first, zone=zone, repeat=repeat)
        return redirect("club_nights", club.slug)
    context = {
        "club": club,
        "member": member,
        "night": night,
        "rule": rule_in_words(rule_of(member)),
        "has_nights": club.nights.listed().exists(),
        "season": current_season(club),
        "season_form": SeasonForm(),
    }
    return render(request, "clubs/settings.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def house_rules(request: HttpRequest, member: Membership) -> HttpResponse:
    form = ClubForm(posted_data(request), club=member.club, player_id=member.player_id)
    if not is_confirmed(request, form):
        return render(request, "clubs/rules.html", {"club": member.club, "form": form})
    members.configure(club=member.club, by=member.player_id, **form.settings)
    return redirect(member.club)


@require_POST
@for_organisers
def new_invitation(request: HttpRequest, member: Membership) -> HttpResponse:
    old = request.POST.get("old", "").replace("\0", "")
    members.replace_invitation(club=member.club, by=member.player_id, old=old)
    messages.success(request, gettext("The old invitation no longer works. The new one is below."))
    return redirect(member.club)


@require_POST
@for_organisers
def close(request: HttpRequest, member: Membership) -> HttpResponse:
    members.set_closed(club=member.club, by=member.player_id, closed="reopen" not in request.POST)
    return redirect(member.club)
