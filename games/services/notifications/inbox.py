"""Reading a player's notifications: the list, the bell's count, and their sentences."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Block, Notification
from games.rules.stored_messages import read_message
from games.words import say

from .choices import settings_of
from .site import refresh_bell

MOST_LISTED = 100


def current() -> QuerySet[Notification]:
    """Return the notifications to show now: those that are due and have not expired.

    Any whose sender is blocked or suspended is left out.
    """
    now = timezone.now()
    reader, sender = OuterRef("player"), OuterRef("sender")
    blocks = Block.objects.filter(
        Q(player=reader, blocked=sender) | Q(player=sender, blocked=reader)
    )
    return Notification.objects.filter(
        Q(expires_at=None) | Q(expires_at__gt=now),
        Q(sender=None) | Q(sender__is_active=True) & ~Exists(blocks),
        at__lte=now,
    )


def listed(player_id: int) -> list[Notification]:
    """The player's notifications, newest first."""
    own = current().filter(player=player_id, is_listed=True).select_related("sender")
    return list(own.order_by("-at", "-pk")[:MOST_LISTED])


def sentence(notification: Notification) -> str:
    """The notification's text, in the active language."""
    message = read_message(notification.message)
    if notification.sender:
        message.params["sender"] = notification.sender.name
    return say(message)


def bells(player_ids: Collection[int]) -> dict[int, dict[str, Any]]:
    """Return the data for each player's bell icon: unread notifications, and the sound setting."""
    states: dict[int, dict[str, Any]] = {each: {"unread": []} for each in player_ids}
    unread = current().filter(player__in=player_ids, is_listed=True, is_read=False)
    for player_id, url, at in unread.values_list("player", "url", "at"):
        states[player_id]["unread"].append({"url": url, "at": at.timestamp()})
    for player_id, chosen in settings_of([p for p in states if states[p]["unread"]]).items():
        states[player_id]["sound"] = chosen.has_sound
    return states


def mark_read(*, player_id: int, url: str | None = None, until: datetime | None = None) -> None:
    """Mark a player's notifications as read: those that link to `url`, or those up to `until`.

    A notification that has been read is not sent.
    """
    unread = current().filter(player=player_id, is_listed=True, is_read=False)
    if url is not None:
        unread = unread.filter(url=url)
    if until is not None:
        unread = unread.filter(at__lte=until)
    if unread.exists():  # Spares most visits the write lock.
        unread.update(is_read=True)
        refresh_bell(player_id)
