"""The queue of notifications to deliver. When one is due, it is sent, postponed or dropped."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation

from accounts.models import Admission, User
from accounts.preferences import preferences_of
from games.models import Delivery, NamedLock, Notification, NotificationKind
from games.services.core import presence

from . import inbox, retries
from .base import Outgoing, Way
from .choices import end_of_quiet_hours, is_on, settings_of

DAY = timedelta(days=1)
# The most pushes, or mails, that other people can cause in a day. Further ones are dropped.
FROM_ONE_SENDER = 5
FROM_ALL_SENDERS = 20
# Presence is recorded with a delay, so someone who moved and left still counts as looking.
PRESENCE_DELAY = timedelta(seconds=2)


@dataclass(frozen=True)
class DeliveryQueue:
    """The queue of notifications to be sent by one delivery method, such as mail."""

    way: Way

    def due(self) -> list[Delivery]:
        return retries.due(Delivery.objects.filter(way=self.way.name))

    def attempt(self, delivery: Delivery) -> None:
        """Send, hold or drop a due delivery. It blocks while sending."""
        with transaction.atomic():
            notification = self._claim(delivery)
            if notification is None:
                return
            send = partial(self._send, delivery, notification)
            if self.way.is_transactional:
                retries.attempt(delivery, transaction.atomic(send))
                return
        retries.attempt(delivery, send)

    def _claim(self, delivery: Delivery) -> Notification | None:
        """Return a delivery's notification if it should be sent now. Else postpone or drop it."""
        if self.way.interrupts:  # Or two processes could both take the last place under a limit.
            NamedLock.lock(f"deliveries.{self.way.name}")
        found = inbox.current().filter(deliveries=delivery).select_related("player", "sender")
        notification, now = found.first(), timezone.now()
        when = self._time_to_send(delivery, notification, now) if notification else None
        if when is None and delivery.error:
            retries.update(delivery, due_at=None)  # Kept, for the host to see that it failed.
        elif when is None:
            Delivery.objects.filter(pk=delivery.pk, due_at=delivery.due_at).delete()
        elif when > now:
            retries.update(delivery, due_at=when)
        elif retries.claim(delivery):
            return notification
        return None

    def _time_to_send(
        self, delivery: Delivery, notification: Notification, now: datetime
    ) -> datetime | None:
        """The earliest time at which the delivery may be sent, or None for never."""
        way, player = self.way, notification.player
        chosen = settings_of([player.pk])[player.pk]
        if notification.is_read or not is_on(chosen, way, delivery.kind) or _is_shut_out(player):
            return None
        if not way.interrupts:
            return now
        if notification.topic and presence.is_looking_at(player.pk, notification.topic):
            settled = notification.at + PRESENCE_DELAY
            return settled if settled > now else None
        sent = Delivery.objects.filter(
            player=player,
            way=way.name,
            target=delivery.target,
            error="",
            attempted_at__gt=now - DAY,
        ).exclude(pk=delivery.pk)
        if delivery.sender_id and (
            sent.filter(sender=delivery.sender_id).count() >= FROM_ONE_SENDER
            or sent.exclude(sender=None).count() >= FROM_ALL_SENDERS
        ):
            return None
        of_kind = sent.filter(kind=delivery.kind)
        return max(
            end_of_quiet_hours(chosen, player, now),
            notification.at + way.wait_if_here if presence.here([player.pk]) else now,
            _time_under_limit(of_kind.filter(key=delivery.key), 1, way.gap) or now,
            _time_under_limit(of_kind, way.daily_limit, DAY) or now,
        )

    def _send(self, delivery: Delivery, notification: Notification) -> None:
        kind = NotificationKind(notification.kind)
        with translation.override(language_of(notification.player)):
            outgoing = Outgoing(
                player=notification.player,
                target=delivery.target,
                kind=kind,
                key=notification.key,
                title=str(kind.label),
                body=inbox.sentence(notification),
                url=notification.url,
                expires_at=notification.expires_at,
            )
            self.way.send(outgoing)


def language_of(player: User) -> str:
    """The player's chosen language, else the one that their browser last asked for."""
    wanted = (preferences_of(player)["language"], player.browser_language)
    offered = dict(settings.LANGUAGES)
    return next((each for each in wanted if each in offered), settings.HEARTS_LANGUAGE)


def _is_shut_out(player: User) -> bool:
    return not player.is_active or (player.is_guest and Admission.current().is_private)


def _time_under_limit(sent: QuerySet[Delivery], most: int, period: timedelta) -> datetime | None:
    """Return the time from which the last `period` has fewer than `most` of the `sent` rows.

    It is None if fewer than `most` were sent at all.
    """
    times = sent.order_by("-attempted_at").values_list("attempted_at", flat=True)
    oldest = next(iter(times[most - 1 : most]), None)
    return oldest and oldest + period
