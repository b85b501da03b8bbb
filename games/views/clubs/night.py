"""A club's main page: the waiting members, the tables in play, and starting games."""

import hashlib
from datetime import timedelta
from http import HTTPStatus
from typing import Any, NamedTuple

import icalendar
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from accounts.links import link_to_share
from games.models import Game, Participant, Seat
from games.models.clubs import Membership, Sitting
from games.presenters import presenter_for
from games.services.clubs import nights, standings, tables
from games.services.duplicate import events
from games.services.modes import rooms
from games.services.results.club_seasons import current_season
from games.views.links import shared_link
from games.views.review.place import whole_number

from .access import for_members, for_organisers, number_in

LEADERS = 5
A_NIGHT = timedelta(hours=12)
USUAL_LENGTH = timedelta(hours=2)


class TableNow(NamedTuple):
    game: Game
    seats: list[tuple[str, int | None]]  # an event's totals would tell of cards still to be played
    is_own: bool
    may_return: bool
    may_watch: bool


@require_safe
@for_members
def club(request: HttpRequest, member: Membership) -> HttpResponse:
    club, season = member.club, current_season(member.club)
    ranked = standings.ranking(season)
    is_ahead = club.next_night and club.next_night + USUAL_LENGTH > timezone.now()
    context = _night(member) | {
        "season": season,
        "ranked": [
            r for n, r in enumerate(ranked) if n < LEADERS or r.line.player == member.player
        ],
        "members": club.memberships.count(),
        "invitation": shared_link(request, reverse("club_join", args=[club.invitation])),
        "presenter": presenter_for(club.rules),
        "next_night": club.next_night if is_ahead else None,
    }
    return render(request, "clubs/club.html", context)


@require_safe
@for_members
def news(request: HttpRequest, member: Membership) -> HttpResponse:
    """Render the live part of a club's page, or 204 if the page's `state` is still current."""
    if (context := _night(member))["state"] != request.GET.get("state"):
        return render(request, "clubs/_night.html", context)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _night(member: Membership) -> dict[str, Any]:
    club = member.club
    present = list(nights.sitting_down(club))
    free = [each for each in present if not each.playing]
    waiting = [each for each in free if each.is_here or each == member]
    gone = [each for each in free if each not in waiting]
    recent = Sitting.objects.filter(club=club, number__gt=club.sittings_held - 2)
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    tonight = Game.objects.filter(sitting__in=recent, updated_at__gt=timezone.now() - A_NIGHT)
    in_play = Game.objects.filter(club=club, ended_at=None)
    games = Game.objects.filter(pk__in=tonight.values("pk").union(in_play.values("pk")))
    shown = games.select_related("sitting").prefetch_related(seats).order_by("-sitting", "pk")
    sealed = events.sealed_sittings(shown, member.player_id)
    own = Participant.objects.filter(game__in=[game.pk for game in shown], player=member.player_id)
    sat_at = set(own.values_list("game", flat=True))
    now = [
        _table_now(
            game, member.player_id, sat=game.pk in sat_at, is_sealed=game.sitting_id in sealed
        )
        for game in shown
    ]
    sizes = tables.sizes(len(waiting), fours=club.prefers_fours) if waiting else []
    state = (
        club.closed_at,
        club.sittings_held,
        member.is_organiser,
        [each.pk for each in gone],
        [(each.player_id, each.player.name, each.playing) for each in present],
        [(each.game.pk, each.game.status, each.game.round_number, *each[1:]) for each in now],
    )
    return {
        "club": club,
        "member": member,
        "waiting": waiting,
        "gone": gone,
        "sitting_down": free,
        "is_sitting": any(each.pk == member.pk for each in present),
        "tables": now,
        "own_game": next((each.game for each in now if each.is_own and each.game.is_open), None),
        "sizes": [each.people for each in sizes],
        "computers": sum(each.seats - each.people for each in sizes),
        "state": hashlib.sha256(repr(state).encode()).hexdigest()[:12],
    }


def _table_now(game: Game, player_id: int, *, sat: bool, is_sealed: bool) -> TableNow:
    """Summarise one of the night's tables for this player, without a query."""
    seats = list(game.seats.all())
    is_own = any(seat.player_id == player_id for seat in seats)
    may_watch = sat or not (is_sealed or (game.policy.duplicate and game.is_open))
    shows = may_watch or not is_sealed
    may_return = sat and game.is_open and not is_own and player_id not in game.barred
    return TableNow(
        game,
        [(seat.name, seat.total if shows else None) for seat in seats],
        is_own,
        may_return,
        may_watch,
    )


@require_POST
@for_members
def sit(request: HttpRequest, member: Membership) -> HttpResponse:
    club, own = member.club, member.player_id
    if "stand" in request.POST:
        nights.stand_up(club=club, by=own, player_id=number_in(request, "stand"))
    elif token := request.POST.get("return_to", "").replace("\0", ""):
        # Only to the seat that they left: in an event, they may have seen another table's cards.
        game = get_object_or_404(club.games, token=token, participants__player=own)
        rooms.join_room(token=game.token, player=member.player)
        nights.sit_down(club=club, player_id=own)
        return redirect(game)
    else:
        nights.sit_down(club=club, player_id=own)
    return redirect(club)


@require_POST
@for_organisers
def start(request: HttpRequest, member: Membership) -> HttpResponse:
    after = number_in(request, "after")
    nights.start(
        club=member.club,
        by=member.player_id,
        after=after,
        event="event" in request.POST,
        absentees=[each for each in map(whole_number, request.POST.getlist("absentee")) if each],
    )
    member.club.refresh_from_db()
    return redirect(nights.table_dealt_since(member, after) or member.club)


@require_POST
@for_organisers
def end_table(request: HttpRequest, member: Membership) -> HttpResponse:
    nights.end_table(club=member.club, by=member.player_id, game_id=number_in(request, "table"))
    return redirect(member.club)


@require_safe
@for_members
def calendar(request: HttpRequest, member: Membership) -> HttpResponse:
    club = member.club
    if club.next_night is None:
        raise Http404("No night has been set")
    address = link_to_share(request, club.get_absolute_url())
    night = icalendar.Event.new(
        uid=f"{address}#{club.next_night.date()}",
        summary=club.name,
        start=club.next_night,
        end=club.next_night + USUAL_LENGTH,
        location=address,
        url=address,
    )
    file = icalendar.Calendar.new(prodid="-//Hearts//Clubs//EN", subcomponents=[night])
    disposition = content_disposition_header(True, f"{club.slug}.ics")
    return HttpResponse(
        file.to_ical(), "text/calendar; charset=utf-8", headers={"Content-Disposition": disposition}
    )
