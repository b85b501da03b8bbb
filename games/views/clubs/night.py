"""A club's main page: the waiting members, the tables in play, and starting games."""

import hashlib
from datetime import timedelta
from http import HTTPStatus
from typing import Any, NamedTuple

from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.models import Game, Participant, Seat
from games.models.clubs import Membership, Sitting
from games.presenters import presenter_for
from games.services.clubs import answers, nights, standings, turns
from games.services.duplicate import events
from games.services.modes import rooms
from games.services.results.club_seasons import current_season
from games.views.links import shared_link
from games.views.review.place import whole_number

from .access import for_members, for_organisers, number_in

LEADERS = 5
A_NIGHT = timedelta(hours=12)


class TableNow(NamedTuple):
    game: Game
    # Each side's names, face and total. An event's totals would tell of cards still to be played.
    seats: list[tuple[str, str, int | None]]
    is_own: bool
    may_return: bool
    may_watch: bool


@require_safe
@for_members
def club(request: HttpRequest, member: Membership) -> HttpResponse:
    club, season = member.club, current_season(member.club)
    ranked = standings.ranking(season)
    context = _night(member) | {
        "season": season,
        "ranked": [
            r for n, r in enumerate(ranked) if n < LEADERS or r.line.player == member.player
        ],
        "members": club.memberships.count(),
        "invitation": shared_link(request, reverse("club_join", args=[club.invitation])),
        "presenter": presenter_for(club.rules),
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
    sizes = nights.table_sizes(club, len(waiting)) if waiting else []
    plans = _plans(member)
    state = (
        plans["shown"],
        sizes,
        club.anyone_starts,
        club.move_hours,
        club.closed_at,
        club.sittings_held,
        member.is_organiser,
        [each.pk for each in gone],
        [each.game.move_hours for each in now],
        [(each.player_id, each.player.name, each.playing) for each in present],
        [(each.game.pk, each.game.status, each.game.round_number, *each[1:]) for each in now],
    )
    live = [each for each in now if not each.game.by_turns]
    return plans | {
        "may_start": member.is_organiser or club.anyone_starts,
        "tables_by_turns": [each for each in now if each.game.by_turns and each.is_own],
        "others_by_turns": [each for each in now if each.game.by_turns and not each.is_own],
        "club": club,
        "member": member,
        "waiting": waiting,
        "gone": gone,
        "sitting_down": free,
        "is_sitting": any(each.pk == member.pk for each in present),
        "tables": live,
        "own_game": next((each.game for each in live if each.is_own and each.game.is_open), None),
        "sizes": [each.people for each in sizes],
        "computers": sum(each.seats - each.people for each in sizes),
        "state": hashlib.sha256(repr(state).encode()).hexdigest()[:12],
    }


def _plans(member: Membership) -> dict[str, Any]:
    """Return template context: the next club night, one cancelled, and correspondence sign-ups."""
    club = member.club
    listed = list(club.nights.listed())
    cancelled = listed[0] if listed and listed[0].is_cancelled else None
    coming = [night for night in listed if not night.is_cancelled][:1]
    turnout = next(iter(answers.turnouts(coming, member.player_id)), None)
    signed_up = [each.player for each in turns.signed_up(club)] if club.move_hours else []
    people = [signed_up, *((turnout.yes, turnout.maybe, turnout.no) if turnout else ())]
    shown = (
        [(night.pk, night.sequence) for night in listed],
        [[(each.pk, each.name) for each in group] for group in people],
    )
    return {"turnout": turnout, "cancelled": cancelled, "signed_up": signed_up, "shown": shown}


def _table_now(game: Game, player_id: int, *, sat: bool, is_sealed: bool) -> TableNow:
    """Summarise one game in play for a club's page, as this player may see it. Makes no query."""
    seats = list(game.seats.all())
    is_own = any(seat.player_id == player_id for seat in seats)
    may_watch = sat or not (is_sealed or (game.policy.duplicate and game.is_open))
    shows = may_watch or not is_sealed
    may_return = sat and game.is_open and not is_own and player_id not in game.barred
    sides = [[seats[index] for index in side] for side in game.rules.sides]
    return TableNow(
        game,
        [(*_names_and_face(side), side[0].total if shows else None) for side in sides],
        is_own,
        may_return,
        may_watch,
    )


def _names_and_face(side: list[Seat]) -> tuple[str, str]:
    return " & ".join(str(seat.name) for seat in side), "" if side[1:] else side[0].face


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
@for_members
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


@require_POST
@for_members
def by_turns(request: HttpRequest, member: Membership) -> HttpResponse:
    club, own = member.club, member.player_id
    match request.POST.get("do"):
        case "sign_up":
            turns.sign_up(club=club, player_id=own)
        case "withdraw":
            turns.withdraw(club=club, player_id=own)
        case "start":
            turns.start(club=club, by=own, after=(after := number_in(request, "after")))
            club.refresh_from_db()
            return redirect(nights.table_dealt_since(member, after) or club)
    return redirect(f"{club.get_absolute_url()}#by-turns")
