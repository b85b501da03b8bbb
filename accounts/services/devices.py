"""Creating and using device links, with which a guest signs in on another browser."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import DeviceLink, User
from accounts.services.sessions import sign_in

LIFE = timedelta(minutes=10)


def create_link(*, guest: User, destination: str) -> str:
    """Create a guest's device link and return its secret. Their earlier link stops working."""
    secret = secrets.token_hex(16)
    expires_at = timezone.now() + LIFE
    fields = {"digest": _digest(secret), "destination": destination, "expires_at": expires_at}
    DeviceLink.objects.update_or_create(guest=guest, defaults=fields)
    return secret


def find_link(secret: str) -> DeviceLink | None:
    usable = DeviceLink.objects.filter(
        expires_at__gt=timezone.now(), guest__is_guest=True, guest__is_active=True
    )
    return usable.select_related("guest").filter(digest=_digest(secret)).first()


@transaction.atomic
def use_link(request: HttpRequest, *, link: DeviceLink) -> bool:
    """Sign this browser in as the device link's guest.

    Return False if the link has been used. If another guest was signed in on this browser, their
    games move to the link's guest.
    """
    if not DeviceLink.objects.filter(pk=link.pk, digest=link.digest).delete()[0]:
        return False
    sign_in(request, user=link.guest)
    return True


def expired_links() -> QuerySet[DeviceLink]:
    return DeviceLink.objects.filter(expires_at__lte=timezone.now())


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
