"""Site-wide access control, for pages and sockets: suspensions and the private-site setting."""

from enum import Enum, auto

from django.http import HttpRequest

from accounts.models import Admission, User
from accounts.services.moderation import suspended_player


class Denial(Enum):
    """The reason why a visitor may not use the site."""

    SUSPENDED = auto()
    PRIVATE = auto()


def has_account(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and not request.user.is_guest


def denial_for(request: HttpRequest) -> Denial | None:
    """Return why this visitor may not use the site, or None if they may."""
    if has_account(request):
        return None
    if suspended_player(request):
        return Denial.SUSPENDED
    return Denial.PRIVATE if Admission.current().is_private else None
