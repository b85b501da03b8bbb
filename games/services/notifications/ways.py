"""The registry of notification delivery methods, in the order that the settings show them."""

from .base import Way
from .mail import MailWay
from .push import PushWay
from .site import SiteWay

WAYS: dict[str, Way] = {way.name: way for way in (SiteWay(), PushWay(), MailWay())}


def available_ways() -> list[Way]:
    return [way for way in WAYS.values() if way.is_available()]
