"""Looks up the person that a friends form refers to, and rate-limits guests' friend requests."""

from django.http import HttpRequest

from accounts.limits import RateLimit, client_address
from accounts.models import User
from games.services.core.errors import RefusedError
from games.services.friends import friendships

# Guests cost nothing to make, so a limit for each one would not stop a flood.
GUEST_REQUESTS = RateLimit("guest-friend-requests", count=200, seconds=86_400)


def posted_person(request: HttpRequest, player: User) -> User:
    """Return the user whose id is posted as `player`. Refuse a guest that the player never met."""
    written = request.POST.get("player", "")
    is_id = written.isascii() and written.isdecimal() and len(written) < 10
    other = User.objects.filter(pk=written).first() if is_id else None
    if other is None or not friendships.is_known_to(player, other):
        raise RefusedError("no_such_person")
    return other


def count_guest_request(request: HttpRequest, player: User) -> None:
    if player.is_guest and not GUEST_REQUESTS.allow(client_address(request)):
        raise RefusedError("too_many_guest_requests")
