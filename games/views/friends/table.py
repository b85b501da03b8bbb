"""The friends dialog of a table: inviting friends to its room, and adding its people."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from games.models import Status, TableInvitation
from games.services.core.errors import RefusedError
from games.services.core.table import Table
from games.services.friends import friendships, invitations, online
from games.views.common import form_page, table_or_404, viewer

from .people import count_guest_request, posted_person


@form_page
def dialog(request: HttpRequest, token: str) -> HttpResponse:
    table, player, refusal = table_or_404(token), viewer(request), None
    if player is None or not table.seat_of(player.pk):
        raise PermissionDenied("This is for those at the table.")
    if request.method == "POST":
        try:
            _act(request, token, player)
        except RefusedError as error:
            refusal = str(error)
    others = [seat.player for seat in table.people if seat.player and seat.player != player]
    can_invite = table.game.status == Status.WAITING and table.game.policy.by_code
    context = {
        "refusal": refusal,
        "company": friendships.relations_to(player, others),
        "can_invite": can_invite,
        "friends": _absent_friends(table, player) if can_invite else [],
    }
    return render(request, "friends/_table.html", context)


def _act(request: HttpRequest, token: str, player: User) -> None:
    other = posted_person(request, player)
    if request.POST.get("do") == "invite":
        invitations.invite_friend(token=token, player=player, friend=other)
    else:
        count_guest_request(request, player)
        friendships.add_friend(player=player, other=other)


def _absent_friends(table: Table, player: User) -> list[tuple[User, bool, TableInvitation | None]]:
    """Return (friend, is online, invitation or None) for each friend not seated at this table."""
    friends = [each for each in friendships.friends_of(player) if not table.seat_of(each.pk)]
    here = online.seen_here(player, friends)
    invited = {each.recipient_id: each for each in table.game.invitations.all()}
    rows = ((each, each.pk in here, invited.get(each.pk)) for each in friends)
    return sorted(rows, key=lambda row: not row[1])
