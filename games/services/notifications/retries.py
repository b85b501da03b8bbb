"""Claiming and retrying a queued message: any row with due_at, attempts, attempted_at and error."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Protocol, TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from .base import PermanentError, TemporaryError

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=30)
BATCH = 8
# The waits double from the first to the longest, so the attempts span about a day and a half.
FIRST_WAIT = timedelta(seconds=5)
LONGEST_WAIT = timedelta(hours=1)
MOST_ATTEMPTS = 45
LONGEST_RETRY_AFTER = timedelta(days=1)
LONGEST_ERROR = 300


class Queued(Protocol):
    pk: Any
    due_at: datetime | None
    attempts: int


Row = TypeVar("Row", bound=Queued)


def due(rows: "QuerySet[Any, Row]") -> list[Row]:
    return list(rows.filter(due_at__lte=timezone.now()).order_by("due_at", "pk")[:BATCH])


def claim(row: Queued, *, lease: timedelta = LEASE) -> bool:
    """Claim a queued message by postponing its due time, and count the attempt.

    Return whether it was claimed. Of several processes that read the same row, only one succeeds.
    """
    now = timezone.now()
    return update(row, due_at=now + lease, attempts=row.attempts + 1, attempted_at=now)


def attempt(row: Queued, send: Callable[[], object]) -> bool:
    """Send a claimed message, record the result on its row, and return whether it was sent."""
    try:
        send()
    except PermanentError as error:
        _record_failure(row, error, None)
    except TemporaryError as error:
        _record_failure(row, error, min(error.retry_after, LONGEST_RETRY_AFTER))
    except Exception as error:
        logger.exception("%s %s failed", type(row).__name__, row.pk)
        _record_failure(row, error, timedelta())
    else:
        update(row, due_at=None, error="")
        return True
    return False


def update(row: Queued, **columns: Any) -> bool:
    """Update a queued message's row, unless another process has claimed it since it was read."""
    model: Any = type(row)
    if not model.objects.filter(pk=row.pk, due_at=row.due_at).update(**columns):
        return False
    vars(row).update(columns)
    return True


def _record_failure(row: Queued, error: Exception, retry_after: timedelta | None) -> None:
    due_at = None
    if retry_after is not None and row.attempts < MOST_ATTEMPTS:
        backoff = min(FIRST_WAIT * 2 ** min(row.attempts - 1, 20), LONGEST_WAIT)
        due_at = timezone.now() + max(backoff, retry_after)
    cause = str(error).replace("\0", "") or type(error).__name__
    update(row, due_at=due_at, error=cause[:LONGEST_ERROR])
