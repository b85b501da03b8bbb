"""Views that add and remove a player's push devices."""

import json

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.limits import RateLimit
from accounts.models import PushDevice, User
from accounts.services import push_devices
from games.forms.push import SubscriptionForm, device_name

LONGEST_SUBSCRIPTION = 4096
SUBSCRIPTIONS = RateLimit("push-subscriptions", count=100, seconds=3600)


@require_POST
@login_required
def add(request: HttpRequest) -> HttpResponse:
    """Save a browser's Web Push subscription from JSON. Respond 201, or 400 with an `error`."""
    assert isinstance(request.user, User)
    if not SUBSCRIPTIONS.allow(request.user.pk):
        return JsonResponse({"error": gettext("Too many tries. Wait an hour.")}, status=429)
    device = PushDevice(
        player=request.user,
        name=device_name(request.headers.get("User-Agent", "")),
        site_host=split_domain_port(request.get_host())[0][:255],
    )
    try:
        form = SubscriptionForm(_fields(request), instance=device)
        for field, errors in form.errors.items():
            raise ValidationError(f"{errors[0]} ({field})")
        push_devices.subscribe(request, device=device)
    except ValidationError as refusal:
        return JsonResponse({"error": refusal.messages[0]}, status=400)
    return JsonResponse({"id": device.pk}, status=201)


@require_POST
@login_required
def remove(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    for device in request.user.push_devices.all():
        if str(device.pk) == request.POST.get("device"):
            device.delete()
    return redirect(reverse("notifications", fragment="push"))


def _fields(request: HttpRequest) -> dict[str, object]:
    try:
        sent = json.loads(request.read(LONGEST_SUBSCRIPTION))
        return {"endpoint": sent["endpoint"], **{k: sent["keys"][k] for k in ("p256dh", "auth")}}
    except (ValueError, TypeError, KeyError, RecursionError):
        words = gettext("Send a PushSubscription as JSON, with its endpoint and both keys.")
        raise ValidationError(words) from None
