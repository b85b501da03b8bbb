"""Creating and withdrawing notifications, in the transaction of the event that causes them."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from accounts.models import User
from games.models import Delivery, Notification, NotificationKind
from games.rules import Card
from games.rules.messages.message import Message
from games.rules.stored_messages import write_message
from games.services.core.relations import blocked_ids

from .choices import is_on, settings_of
from .site import SiteWay, refresh_bell
from .ways import WAYS, available_ways

# Sent after a commit that queued deliveries, to wake this process's delivery job.
queued = Signal()


@transaction.atomic(savepoint=False)
def notify(
    *,
    player_ids: Iterable[int],
    kind: NotificationKind,
    key: str,
    message: Message,
    url: str,
    topic: str = "",
    sender_id: int | None = None,
    at: datetime | None = None,
    expires_at: datetime | None = None,
    is_follow_up: bool = False,
) -> None:
    """Notify these players, now or `at` a later time, replacing their notification with this key.

    Players who are viewing the page for `topic` get no push or mail. Give `sender_id` when one
    person chose to cause it: blocks and that sender's rate limits then apply, and the sentence may
    use `%(sender)s`. Put no other person's name in `message`, as it would outlive their account.

    With `is_follow_up`, it is also sent by any channel that has yet to send the notification that
    it replaces, even if the player has turned that channel off for this kind.
    """
    if _holds_card(message):
        raise ValueError(f"The notification {message.code} names a card.")
    readers = _readers(set(player_ids), sender_id)
    if not readers:
        return
    unsent = _unsent(key, readers) if is_follow_up else []
    withdraw(key=key, player_ids=readers)
    chosen, at = settings_of(readers), at or timezone.now()
    shared = {"kind": kind, "key": key, "sender_id": sender_id}
    rows = Notification.objects.bulk_create(
        [
            Notification(
                player_id=each,
                message=write_message(message),
                url=url,
                topic=topic,
                at=at,
                expires_at=expires_at,
                is_listed=is_on(chosen[each], WAYS[SiteWay.name], kind),
                **shared,
            )
            for each in sorted(readers)
        ],
        # On PostgreSQL, a concurrent transaction may have inserted the same key.
        update_conflicts=True,
        unique_fields=["key", "player"],
        update_fields=["kind", "sender", "message", "url", "topic", "at", "expires_at"],
    )
    by_player = {row.player_id: row for row in rows}
    for each in unsent:
        if not is_on(chosen[each.player_id], WAYS[each.way], kind):
            Delivery.objects.filter(pk=each.pk).update(notification=by_player[each.player_id])
    Delivery.objects.bulk_create(
        Delivery(
            notification=by_player[player_id],
            player_id=player_id,
            way=way.name,
            target=target,
            due_at=at,
            **shared,
        )
        for way in available_ways()
        for player_id, target in way.targets([p for p in readers if is_on(chosen[p], way, kind)])
    )
    transaction.on_commit(partial(queued.send_robust, None))


def withdraw(*, key: str, player_ids: Iterable[int] | None = None) -> None:
    """Delete the notifications with this key, for these players or else for everyone."""
    found = Notification.objects.filter(key=key)
    remove(found if player_ids is None else found.filter(player__in=list(player_ids)))


@transaction.atomic(savepoint=False)
def remove(notifications: QuerySet[Notification]) -> None:
    """Delete notifications. The queue drops their unsent deliveries when those come due."""
    rows = list(notifications.values_list("pk", "player", "is_read"))
    if rows:
        Notification.objects.filter(pk__in=[pk for pk, _, _ in rows]).delete()
    for player_id in {player_id for _, player_id, is_read in rows if not is_read}:
        refresh_bell(player_id)


def _unsent(key: str, player_ids: set[int]) -> list[Delivery]:
    unread = Notification.objects.filter(key=key, player__in=player_ids, is_read=False)
    return list(Delivery.objects.filter(notification__in=unread).exclude(due_at=None))


def _readers(player_ids: set[int], sender_id: int | None) -> set[int]:
    if sender_id is not None:
        player_ids -= {sender_id, *blocked_ids(sender_id)}
    people = User.objects.people().filter(pk__in=[*player_ids, sender_id or 0], is_active=True)
    active = set(people.values_list("pk", flat=True))
    return active & player_ids if sender_id is None or sender_id in active else set()


def _holds_card(value: object) -> bool:
    if isinstance(value, Message):
        return any(map(_holds_card, value.params.values()))
    return isinstance(value, Card) or (isinstance(value, tuple) and any(map(_holds_card, value)))
