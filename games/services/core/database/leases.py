"""Leases on scheduled work. A process claims a due row by moving its due time forward.

Work is never marked as done in advance, so after a crash the row just becomes due again.
"""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone


def take(
    row: QuerySet[Any], *, seen: datetime | None, length: timedelta, column: str = "due_at"
) -> bool:
    """Claim a row of scheduled work by postponing its due time, if that is still `seen`.

    Return whether it was claimed. Of several processes that try, only one succeeds.
    """
    return bool(row.filter(**{column: seen}).update(**{column: timezone.now() + length}))


def extend(row: QuerySet[Any], *, length: timedelta) -> None:
    """Postpone a claimed row's due time again, unless its work has finished meanwhile."""
    row.exclude(due_at=None).update(due_at=timezone.now() + length)
