"""The single-use link that makes a site's first administrator.

Its token is a keyed hash of the time in a `NamedLock` row, so every server accepts it, and it ends
when that row is changed or deleted.
"""

from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User
from games.models import NamedLock

LIFETIME = timedelta(hours=24)
_NAME = "first-administrator"


def new_token() -> str | None:
    """End any earlier link, and return a new token unless the site has an administrator."""
    if _has_administrator():
        NamedLock.objects.filter(name=_NAME).delete()
        return None
    row, _ = NamedLock.objects.update_or_create(name=_NAME, defaults={"touched_at": timezone.now()})
    return _token(row)


def is_valid(token: str) -> bool:
    row = NamedLock.objects.filter(name=_NAME, touched_at__gt=timezone.now() - LIFETIME).first()
    return bool(row and constant_time_compare(token, _token(row)) and not _has_administrator())


def use(token: str) -> bool:
    """End the link, in the transaction that makes the account. Return whether it was valid."""
    # Of two simultaneous requests, only one deletes the row.
    return is_valid(token) and NamedLock.objects.filter(name=_NAME).delete()[0] == 1


def _has_administrator() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def _token(row: NamedLock) -> str:
    return salted_hmac(_NAME, str(row.touched_at.timestamp()), algorithm="sha256").hexdigest()[:32]
