"""The template tag that gives a page what it needs to offer Web Push."""

from typing import Any

from django import template
from django.http import HttpRequest

from accounts.models import User
from accounts.services import push_devices
from games.services.notifications import push

register = template.Library()


@register.simple_tag
def push_setup(request: HttpRequest) -> dict[str, Any]:
    assert isinstance(request.user, User)
    own = push_devices.of_browser(request)
    return {
        "key": push.public_key(),
        "this_device": own[-1] if own else None,
        "devices": request.user.push_devices.order_by("pk"),
    }
