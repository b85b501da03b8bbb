"""The check that HEARTS_ORIGIN leads to this very site, by HTTP and by WebSocket.

It connects only to that address: it follows no redirect, and ignores proxy variables.
"""

import asyncio
import json
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from hearts_site.doctor import cures, headers, probe
from hearts_site.doctor.findings import Finding, fault, first_line, note, ok

TIMEOUT_SECONDS = 5
LONGEST_ANSWER = 4096
# Marks the page that a request for another host name gets.
WRONG_HOST_HEADER = "Hearts-Wrong-Host"


class UnreachedError(Exception):
    """The address did not lead to this site, so nothing more could be checked."""

    def __init__(self, text: str, cure: object) -> None:
        self.finding = fault(text, cure)


def site_address() -> str:
    return f"{settings.HEARTS_ORIGIN}{settings.HEARTS_PREFIX}/"


def check() -> Iterator[Finding]:
    if not settings.HEARTS_ORIGIN:
        yield note(
            _("The address was not checked, since the site has none."),
            _("Set `HEARTS_ORIGIN` to the address that players open."),
        )
        return
    try:
        yield from examine() or [
            ok(
                _("%(address)s answers with this site, over a WebSocket too.")
                % {"address": site_address()}
            )
        ]
    except UnreachedError as error:
        yield error.finding


def examine() -> list[Finding]:
    """Return the faults on the way to the site, or raise `UnreachedError`."""
    challenge = probe.new_challenge()
    response, answer = _ask(challenge)
    return [
        *_configuration_faults(answer),
        *_header_faults(response),
        *_socket_faults(challenge),
    ]


def shared_address() -> Finding:
    return fault(
        _(
            "The site is behind more proxies than `HEARTS_PROXIES` says, "
            "so all players share one address and its limits."
        ),
        cures.PROXIES,
    )


def _is_https() -> bool:
    return site_address().startswith("https:")


def _ask(challenge: str) -> tuple[HTTPResponse, dict[str, Any]]:
    connect = HTTPSConnection if _is_https() else HTTPConnection
    try:
        with closing(connect(urlsplit(site_address()).netloc, timeout=TIMEOUT_SECONDS)) as link:
            link.request("GET", f"{reverse('doctor')}?{challenge}")
            with link.getresponse() as response:
                body = response.read(LONGEST_ANSWER)
    except (OSError, HTTPException) as error:
        raise _no_answer(error) from None
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        if (answer := json.loads(body))["proof"] == probe.proof(challenge):
            return response, answer
    raise _wrong_answer(response)


def _no_answer(error: Exception) -> UnreachedError:
    text = _("%(address)s does not answer: %(error)s.")
    cure = _(
        "Start the site and its proxy, and check `HEARTS_ORIGIN`. If the address works from "
        "other devices, only this machine or container cannot reach it: map the name to the proxy."
    )
    if isinstance(error, ssl.SSLCertVerificationError):
        cure = _(
            "Give the proxy a valid certificate for this name. "
            "To trust an authority of your own, name its file in `SSL_CERT_FILE`."
        )
    return UnreachedError(text % {"address": site_address(), "error": first_line(error)}, cure)


def _wrong_answer(response: HTTPResponse) -> UnreachedError:
    values = {"address": site_address(), "status": response.status}
    text = _("%(address)s answers with status %(status)s, and not with this site.") % values
    location = response.headers.get("Location", "")
    if location.startswith("https:") and location.partition("?")[0].endswith(reverse("doctor")):
        return UnreachedError(text, cures.FORWARDED_PROTO if _is_https() else cures.HTTPS)
    if WRONG_HOST_HEADER in response.headers:
        return UnreachedError(text, cures.OTHER_NAME)
    if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        cure = _("Start the site, and check that the proxy names its host and port.")
        return UnreachedError(text, cure)
    if response.status in {HTTPStatus.OK, HTTPStatus.NOT_FOUND}:
        text = _("%(address)s answers with another site, or a copy of this one.") % values
    cure = _(
        "Check `HEARTS_ORIGIN`, `HEARTS_DATA_DIR` and where the proxy sends requests. "
        "A proxy that asks for a password must let `%(path)s` through."
    )
    return UnreachedError(text, cure % {"path": reverse("doctor")})


def _configuration_faults(answer: dict[str, Any]) -> Iterator[Finding]:
    if answer["configuration"] != probe.configuration():
        yield fault(
            _("The running site has other settings than this check, or is another version."),
            _("Restart the site, and run the check with the same settings."),
        )
    elif answer["proxies"] > settings.HEARTS_PROXIES:
        yield shared_address()
    elif answer["proxies"] < settings.HEARTS_PROXIES:
        yield fault(
            _(
                "`X-Forwarded-For` shows fewer proxies than `HEARTS_PROXIES` says, "
                "so a visitor can claim any address."
            ),
            _("Lower `HEARTS_PROXIES`, or make each proxy append to `X-Forwarded-For`."),
        )


def _header_faults(response: HTTPResponse) -> Iterator[Finding]:
    if names := headers.harmful(response.headers, site_address()):
        text = _("The proxy adds headers that break pages or forms: %(headers)s.")
        listed = ", ".join(f"`{name}`" for name in names)
        yield fault(text % {"headers": listed}, cures.SECURITY_HEADERS)


def _socket_faults(challenge: str) -> Iterator[Finding]:
    if asyncio.run(_socket_answer(challenge)) != probe.proof(challenge):
        text = _("%(address)s passes no WebSocket to this site, so no table can connect.")
        yield fault(text % {"address": site_address()}, cures.WEBSOCKETS)


async def _socket_answer(challenge: str) -> str | bytes | None:
    # Not the threaded client, which can hang on a session ticket of TLS 1.3.
    import websockets  # noqa: PLC0415 (a server seldom needs it)
    from websockets.asyncio.client import connect  # noqa: PLC0415

    address = urlsplit(site_address())
    url = f"{'wss' if _is_https() else 'ws'}://{address.netloc}{reverse('doctor')}socket/"
    peer = (address.hostname, address.port or (443 if _is_https() else 80))
    # Given a socket, the library can follow no redirect.
    with (
        suppress(OSError, ValueError, websockets.WebSocketException),
        socket.create_connection(peer, TIMEOUT_SECONDS) as connected,
    ):
        async with connect(
            f"{url}?{challenge}",
            sock=connected,
            origin=websockets.Origin(str(settings.HEARTS_ORIGIN)),
            open_timeout=TIMEOUT_SECONDS,
            close_timeout=1,
        ) as opened:
            return await asyncio.wait_for(opened.recv(), TIMEOUT_SECONDS)
    return None
