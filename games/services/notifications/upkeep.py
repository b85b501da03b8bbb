"""Pruning of old notifications, and their part in data export, guest merging and deletion."""

from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.forms import model_to_dict
from django.utils import timezone

from accounts.models import User
from games.models import Delivery, Notification, NotificationSettings

from . import inbox
from .choices import settings_of
from .posting import remove
from .queue import DAY
from .site import refresh_bell

KEPT = timedelta(days=30)
FAILURE_KEPT = timedelta(days=7)


def old_notifications() -> QuerySet[Notification]:
    return Notification.objects.filter(at__lt=timezone.now() - KEPT)


def old_deliveries() -> QuerySet[Delivery]:
    """Return the notification deliveries that can be deleted.

    Those are sent ones that rate limits no longer count, and failed ones that an administrator has
    had time to see.
    """
    now = timezone.now()
    is_old = Q(error="", attempted_at__lt=now - DAY) | Q(attempted_at__lt=now - FAILURE_KEPT)
    return Delivery.objects.filter(is_old, due_at=None)


def export(player: User) -> dict[str, Any]:
    chosen = settings_of([player.pk])[player.pk]
    own = inbox.current().filter(player=player).select_related("sender").order_by("-at", "-pk")
    return {
        "time_zone": player.time_zone,
        "browser_language": player.browser_language,
        "settings": model_to_dict(chosen, exclude=["player"]),
        "email": {"address": player.email, "state": player.email_state} if player.email else None,
        "push_devices": [
            {"name": each.name, "service": each.service, "added": each.created_at}
            for each in player.push_devices.order_by("pk")
        ],
        "notifications": [
            {"at": each.at, "kind": each.kind, "text": inbox.sentence(each), "url": each.url}
            for each in own
        ],
    }


def merge_guest(guest: User, user: User, **_: Any) -> None:
    """Move a guest's notifications to their account.

    Where both have a notification with the same key, the guest's is deleted.
    """
    between = Q(player=guest, sender=user) | Q(player=user, sender=guest)
    doubled = Q(player=guest, key__in=user.notifications.values("key"))
    remove(Notification.objects.filter(between | doubled))
    for model in (Notification, Delivery):
        model.objects.filter(player=guest).update(player=user)
        model.objects.filter(sender=guest).update(sender=user)
    if not NotificationSettings.objects.filter(player=user).exists():
        NotificationSettings.objects.filter(player=guest).update(player=user)
    if not user.time_zone:
        user.time_zone = guest.time_zone
        user.save(update_fields=["time_zone"])
    refresh_bell(user.pk)


def erase_player(user: User, **_: Any) -> None:
    remove(Notification.objects.filter(Q(player=user) | Q(sender=user)))
    Delivery.objects.filter(player=user).delete()
    NotificationSettings.objects.filter(player=user).delete()
    user.time_zone = user.browser_language = ""
    user.save(update_fields=["time_zone", "browser_language"])
