"""Guests: players who have a session but no account."""

from django.contrib.auth import login
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.limits import RateLimit, client_address
from accounts.models import Admission, User

BACKEND = "django.contrib.auth.backends.ModelBackend"
NEW_GUESTS = RateLimit("new-guests", count=2000, seconds=3600)


class GuestRefusedError(Exception):
    """No guest was made. The message is for the player."""


class MembersOnlyError(GuestRefusedError):
    """Guest play is turned off, so the visitor must sign in."""

    def __init__(self) -> None:
        super().__init__(gettext("Only members can play on this site. Sign in to take a seat."))


def player_for(request: HttpRequest) -> User:
    """Return the signed-in user, or create and sign in a guest. Call it on POST only."""
    if isinstance(request.user, User) and not request.user.is_guest:
        return request.user
    if not Admission.current().takes_guests:
        raise MembersOnlyError
    if isinstance(request.user, User):
        return request.user
    if not NEW_GUESTS.allow(client_address(request)):
        raise GuestRefusedError(
            gettext(
                "Too many new guests have come from your network. Sign in, or try again in an hour."
            )
        )
    guest = User.objects.create_guest()
    start_session(request, guest)
    return guest


def guest_of(request: HttpRequest) -> User | None:
    user = request.user
    return user if isinstance(user, User) and user.is_guest else None


def start_session(request: HttpRequest, user: User) -> None:
    login(request, user, backend=BACKEND)
