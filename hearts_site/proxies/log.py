"""Log warnings about a misconfigured proxy.

Anyone can send a request that looks like one of these faults. So a warning quotes nothing from
the request, and is logged once in a run. It needs a peer on a private network, where a proxy
would be. If the site has an address, the doctor's check of it must not contradict the warning.
"""

import logging
import threading
import time
from enum import Enum
from ipaddress import ip_address
from math import inf

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from games.live.sockets.base import open_sockets
from hearts_site.doctor import address, cures

logger = logging.getLogger(__name__)

RECHECK_SECONDS = 600
UNCONFIRMED = (
    "Any visitor can cause this line, so act only if you run a proxy or tunnel, "
    "and then check with `hearts doctor`."
)


class Symptom(Enum):
    """What was seen, and the cure if a proxy is the cause."""

    FORWARDED = (
        "X-Forwarded-For was ignored. Behind a proxy, all players share one address's limits.",
        cures.PROXIES,
    )
    HTTPS_FORM = ("A form came from an https page, but the site is not set for HTTPS.", cures.HTTPS)
    NO_PROTO = ("An HTTPS request arrived as plain HTTP.", cures.FORWARDED_PROTO)
    OTHER_ORIGIN = ("A form was refused: its Origin differs from its Host.", cures.HOST_CHANGED)
    BLOCKED = ("A browser could not send a form or a request.", cures.SECURITY_HEADERS)
    NO_WEBSOCKET = ("A browser reached the site, but not by WebSocket.", cures.WEBSOCKETS)


_lock = threading.Lock()
_silent_until: dict[Symptom | str, float] = {}


def warn(symptom: Symptom, request: HttpRequest) -> None:
    peer = request.META.get("REMOTE_ADDR")
    if not peer or ip_address(peer).is_global or not _claim(symptom, RECHECK_SECONDS):
        return
    if symptom is Symptom.NO_WEBSOCKET and _has_proxied_socket():
        return
    if settings.HEARTS_ORIGIN:
        threading.Thread(target=_log_unless_contradicted, args=[symptom], daemon=True).start()
    else:
        _log(symptom, UNCONFIRMED)


def warn_of_other_name() -> None:
    if _claim("other name", inf):
        with translation.override(None):
            logger.warning(
                "A request for another name than %s was refused, as later ones will be. %s",
                address.site_address(),
                str(cures.OTHER_NAME),
            )


def _claim(key: Symptom | str, seconds: float) -> bool:
    """Return whether this warning is due, and if so put off the next."""
    with _lock:
        if is_due := time.monotonic() >= _silent_until.get(key, -inf):
            _silent_until[key] = time.monotonic() + seconds
    return is_due


def _log_unless_contradicted(symptom: Symptom) -> None:
    try:
        findings = address.examine()
    except address.UnreachedError:  # Many a machine cannot reach its own public address.
        _log(symptom, UNCONFIRMED)
        return
    if str(symptom.value[1]) in {finding.cure for finding in findings}:
        _log(symptom, "A check of the site's address confirms it.")


def _has_proxied_socket() -> bool:
    return any(b"x-forwarded-for" in dict(each.scope["headers"]) for each in open_sockets())


def _log(symptom: Symptom, certainty: str) -> None:
    _silent_until[symptom] = inf
    seen, cure = symptom.value
    with translation.override(None):
        logger.warning("%s %s %s", seen, certainty, str(cure))
