"""Browsers that have subscribed to Web Push. A subscription ends with its browser's session."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.models import PushDevice, User

MOST_DEVICES = 10
SESSION_KEY = "push_device"


@transaction.atomic
def subscribe(request: HttpRequest, *, device: PushDevice) -> None:
    """Save this browser's Web Push subscription, removing it from any other account."""
    player = User.objects.select_for_update().get(pk=device.player_id)
    if same := PushDevice.objects.filter(endpoint=device.endpoint).first():
        if same.player == player:
            device.pk, device.created_at = same.pk, same.created_at  # Queued pushes name it.
        else:
            same.delete()
    if player.push_devices.exclude(endpoint=device.endpoint).count() >= MOST_DEVICES:
        words = gettext("You can have notifications on %(count)s devices. Remove one first.")
        raise ValidationError(words % {"count": MOST_DEVICES})
    device.save()
    earlier = [each for each in request.session.get(SESSION_KEY, []) if each != device.pk]
    request.session[SESSION_KEY] = [*earlier[-MOST_DEVICES:], device.pk]


def of_browser(request: HttpRequest) -> list[PushDevice]:
    """Return the Web Push subscriptions that were made in this browser's session."""
    keys = request.session.get(SESSION_KEY, [])
    return list(PushDevice.objects.filter(pk__in=keys, player=request.user.pk).order_by("pk"))


def unsubscribe_browser(request: HttpRequest) -> None:
    for device in of_browser(request):
        device.delete()


@contextmanager
def keeping_subscription(request: HttpRequest) -> Iterator[None]:
    """Keep this browser's Web Push subscription while the block ends the user's other sessions."""
    devices = of_browser(request)
    yield
    for device in devices:
        device.player_id = request.user.pk  # type: ignore[assignment]
        device.save()
    if devices:
        request.session[SESSION_KEY] = [device.pk for device in devices]
