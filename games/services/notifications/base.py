"""`Way`, the base class of the channels that deliver notifications, and the errors of sending."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import ClassVar

from django.db import connection
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games.models import NotificationKind


@dataclass(frozen=True)
class Outgoing:
    """A notification that is ready to send, in its reader's language."""

    player: User
    target: str
    kind: NotificationKind
    key: str
    title: str
    body: str
    url: str  # a path on this site
    expires_at: datetime | None


class TemporaryError(Exception):
    """Sending failed, and is retried with backoff, but no sooner than `retry_after`."""

    def __init__(self, cause: str, *, retry_after: timedelta = timedelta()) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class PermanentError(Exception):
    """Sending failed, and is not retried. The admin panel shows the cause."""


def release_connection() -> None:
    """Call it before waiting for the network, since PostgreSQL's pool is shared with the pages."""
    if not connection.in_atomic_block:
        connection.close()


class Way(ABC):
    """Base class for a channel that delivers notifications, such as mail or Web Push.

    The delivery queue, and not the channel, applies players' settings, quiet hours and rate limits.
    """

    name: ClassVar[str]
    label: ClassVar[StrOrPromise]
    # Included in /notifications/, to set the way up or to say why it cannot work.
    template: ClassVar[str] = ""
    off_by_default: ClassVar[frozenset[NotificationKind]] = frozenset()
    # If true, `send` only writes to the database, in the transaction that records it as sent.
    # If false, it runs on a thread outside any transaction, and must end within `retries.LEASE`.
    is_transactional: ClassVar[bool] = False
    # Whether quiet hours and the limits below apply.
    interrupts: ClassVar[bool] = True
    # A player who has any page open gets this long to see it on the site first.
    wait_if_here: ClassVar[timedelta] = timedelta()
    # The least time between two messages of one kind about one subject.
    gap: ClassVar[timedelta] = timedelta()
    # The most messages of one kind in 24 hours. Further ones wait.
    daily_limit: ClassVar[int] = 200

    def is_available(self) -> bool:
        """Whether this delivery method is set up on this site."""
        return True

    @abstractmethod
    def targets(self, player_ids: Collection[int]) -> Iterable[tuple[int, str]]:
        """Return a (player id, target) pair for each delivery to queue, such as one per device.

        It runs in the event's transaction, so it should be one query at most.
        """

    @abstractmethod
    def send(self, outgoing: Outgoing) -> None:
        """Deliver one notification, with its reader's language active.

        Do nothing if the target, such as a device, is gone.
        """
