"""Delivery of notifications by Web Push, with the VAPID key and the allowed push services."""

import hashlib
import json
import re
from base64 import urlsafe_b64encode
from collections.abc import Collection, Iterable
from datetime import timedelta
from http import HTTPStatus
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils import timezone, translation
from django.utils.http import parse_http_date_safe
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy

from accounts.models import PushDevice, PushKey

from .base import Outgoing, PermanentError, TemporaryError, Way, release_connection

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey
    from requests import Response

TIMEOUT_SECONDS = 10
KEPT_FOR = timedelta(days=3)  # by the push service, while the device is off
LONGEST_WAIT = timedelta(days=1)
# At four bytes a character, these keep a message under the 4 KB that every service takes.
LONGEST_TITLE, LONGEST_BODY = 100, 600

# Stricter than a URL parser, so that no two parsers can disagree about the host.
_ENDPOINT = re.compile(
    r"(https?)://([a-z0-9.-]+)(?::([0-9]{1,5}))?/[!-\[\]-~]*", re.IGNORECASE | re.ASCII
)
_BROWSERS_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))"
)


class PushWay(Way):
    name = "push"
    label = gettext_lazy("On your devices")
    template = "notifications/_push.html"

    def targets(self, player_ids: Collection[int]) -> Iterable[tuple[int, str]]:
        devices = PushDevice.objects.filter(player__in=player_ids).values_list("player", "pk")
        return [(player_id, str(pk)) for player_id, pk in devices]

    def send(self, outgoing: Outgoing) -> None:
        device = outgoing.player.push_devices.filter(pk=int(outgoing.target)).first()
        if device is None:
            return
        if not is_allowed(device.endpoint):
            raise PermanentError(f"{device.service} is not in HEARTS_PUSH_ORIGINS")
        response = _post(device, outgoing)
        status = response.status_code
        cause = f"{device.service} answered {status}"
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            device.delete()
        elif status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500:
            raise TemporaryError(
                cause, retry_after=_retry_after(response.headers.get("Retry-After", ""))
            )
        elif status >= 300:
            raise PermanentError(cause)


def origin_of(endpoint: str) -> str:
    """Return a URL's origin without a default port, or "" if the URL is malformed."""
    if not (parts := _ENDPOINT.fullmatch(endpoint)):
        return ""
    scheme, host, port = parts[1].lower(), parts[2].lower(), parts[3]
    is_default = port in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{host}" if is_default else f"{scheme}://{host}:{port}"


def is_allowed(endpoint: str) -> bool:
    origin = origin_of(endpoint)
    extra = {origin_of(f"{each}/") for each in settings.HEARTS_PUSH_ORIGINS}
    return bool(origin) and (origin in extra or bool(_BROWSERS_SERVICES.fullmatch(origin)))


def public_key() -> str:
    """Return the key that browsers subscribe with, in base64url."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat  # noqa: PLC0415

    key = _private_key().public_key()
    return _base64(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def _private_key() -> "EllipticCurvePrivateKey":
    # Imported on first use: it takes 8 MB, and a site without HTTPS sends no push.
    from cryptography.hazmat.primitives.asymmetric import ec  # noqa: PLC0415

    if not (stored := PushKey.objects.first()):
        value = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
        stored, _ = PushKey.objects.get_or_create(pk=1, defaults={"private_value": f"{value:x}"})
    return ec.derive_private_key(int(stored.private_value, 16), ec.SECP256R1())


def _post(device: PushDevice, outgoing: Outgoing) -> "Response":
    # Imported on first use: pywebpush loads aiohttp, which would slow every start.
    import requests  # noqa: PLC0415
    from py_vapid import Vapid  # noqa: PLC0415
    from pywebpush import WebPusher  # noqa: PLC0415

    now = timezone.now()
    topic = _base64(hashlib.sha256(f"{device.auth} {outgoing.key}".encode()).digest())[:32]
    message = {
        "title": Truncator(outgoing.title).chars(LONGEST_TITLE)[:LONGEST_TITLE],
        "body": Truncator(outgoing.body).chars(LONGEST_BODY)[:LONGEST_BODY],
        "url": outgoing.url,
        "tag": topic,
        "lang": translation.get_language(),
    }
    claims: dict[str, str | int] = {
        "aud": origin_of(device.endpoint),
        "sub": f"https://{device.site_host}",
        "exp": int((now + timedelta(hours=12)).timestamp()),
    }
    # The library's check of `sub` refuses host names that have no dot.
    headers = Vapid(_private_key(), conf={"no-strict": True}).sign(claims)
    lasts = min(KEPT_FOR, outgoing.expires_at - now) if outgoing.expires_at else KEPT_FOR
    keys = {"p256dh": device.p256dh, "auth": device.auth}
    release_connection()
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            response = WebPusher({"endpoint": device.endpoint, "keys": keys}, session).send(
                json.dumps(message, ensure_ascii=False).encode(),
                # Android holds back a push of normal urgency while the phone sleeps.
                headers | {"Topic": topic, "Urgency": "high"},
                ttl=max(1, int(lasts.total_seconds())),
                timeout=TIMEOUT_SECONDS,
            )
        except requests.TooManyRedirects:
            raise PermanentError(f"{device.service} answered with a redirect") from None
        except requests.RequestException as error:  # Its text has the subscription's address.
            raise TemporaryError(f"{device.service}: {type(error).__name__}") from None
    assert isinstance(response, requests.Response)
    return response


def _retry_after(retry_after: str) -> timedelta:
    """Read a Retry-After header, which has seconds or a date."""
    if retry_after.isdecimal():
        seconds = float(retry_after)
    else:
        seconds = (parse_http_date_safe(retry_after) or 0) - timezone.now().timestamp()
    return timedelta(seconds=min(max(seconds, 0), LONGEST_WAIT.total_seconds()))


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
