"""The queue of account mail: password resets and confirmation links."""

from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import OutgoingMail
from accounts.services import letters

from . import retries
from .mail import hand_over

FAILURES_KEPT = timedelta(days=30)


def due() -> list[OutgoingMail]:
    return retries.due(OutgoingMail.objects.select_related("user"))


def attempt(row: OutgoingMail) -> None:
    """Try to send a queued account mail, and delete its row once it is sent. This blocks."""
    is_wanted = row.user.is_active and row.user.email.casefold() == row.address.casefold()
    if not is_wanted or (retries.claim(row) and retries.attempt(row, lambda: _send(row))):
        OutgoingMail.objects.filter(pk=row.pk).delete()


def failed_mail() -> QuerySet[OutgoingMail]:
    """Return the account mail that failed for good, and is old enough to delete."""
    return OutgoingMail.objects.filter(due_at=None, created_at__lt=timezone.now() - FAILURES_KEPT)


def _send(row: OutgoingMail) -> None:
    origin = settings.HEARTS_ORIGIN or ""
    hand_over(
        letters.write(user=row.user, purpose=row.purpose, language=row.language, origin=origin)
    )
