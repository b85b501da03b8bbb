"""The results page of a club's duplicate event."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models.clubs import Membership
from games.presenters import presenter_for
from games.services.core import access
from games.services.duplicate import events
from games.words import listed

from .access import for_members


@require_safe
@for_members
def event(request: HttpRequest, member: Membership, number: int) -> HttpResponse:
    sitting = get_object_or_404(member.club.sittings, number=number, is_event=True)
    games = events.tables_of(sitting)
    is_open = access.may_review(games[0], member.player_id)
    context = {
        "club": member.club,
        "member": member,
        "sitting": sitting,
        "games": games,
        "in_play": sum(game.is_open for game in games),
        "is_open": is_open,
        "rows": events.compare(games) if is_open else [],
        "absent": listed(events.absentees(games)),
        "presenter": presenter_for(games[0].rules),
    }
    return render(request, "duplicate/event.html", context)
