"""Leases on scheduled work. A process claims a due row by moving its due time forward.

Nothing is marked as done beforehand, so a crash only lets a lease run out.
"""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone


def take(
    row: QuerySet[Any], *, seen: datetime | None, length: timedelta, column: str = "due_at"
) -> bool:
    """Try to lease a row of scheduled work, if its due time is still `seen`.

    Only one process gets True.
    """
    return bool(row.filter(**{column: seen}).update(**{column: timezone.now() + length}))


def extend(row: QuerySet[Any], *, length: timedelta) -> None:
    """Renew a lease, unless the work has finished meanwhile."""
    row.exclude(due_at=None).update(due_at=timezone.now() + length)
