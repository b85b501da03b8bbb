"""Authentication of sockets, the origin check, and the limit on open sockets."""

from collections import Counter
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.db import transaction
from django.http import HttpRequest, parse_cookie

from accounts.limits import client_address
from accounts.middleware import cookies
from accounts.preferences import preferences_of
from accounts.services import access
from games.live.push.hub import hub
from games.live.runtime.batching import BatchLoader
from games.live.runtime.tasks import spawn

from .counts import SharedSocketCounts

MAX_SOCKETS_FOR_A_PLAYER = 20
MAX_SOCKETS_FOR_AN_ADDRESS = 1_000  # visitors who are not even guests
NO_ACCOUNT_GROUP = "outsiders"  # every socket without an account

_open_sockets: Counter[str] = Counter()
shared_counts = SharedSocketCounts(_open_sockets)


class Handshake:
    """A socket's address, session key, languages and origin check, from its headers."""

    __slots__ = ("accept_language", "address", "page_language", "same_origin", "session_key")

    def __init__(self, scope: dict[str, Any]) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        request = HttpRequest()
        request.META = {
            "REMOTE_ADDR": (scope.get("client") or [""])[0],
            "HTTP_X_FORWARDED_FOR": headers.get("x-forwarded-for", ""),
        }
        self.address = client_address(request)
        key = cookies.session_key(parse_cookie(headers.get("cookie", "")), headers.get("host", ""))
        # PostgreSQL refuses a NUL, which would fail the other lookups in the same batch.
        self.session_key = key if key.isascii() and key.isalnum() else ""
        self.accept_language = headers.get("accept-language", "")
        self.page_language = dict(parse_qsl(scope["query_string"].decode("latin-1"))).get(
            "language"
        )
        self.same_origin = _is_same_origin(headers.get("origin"), headers.get("host", ""))


def _is_same_origin(origin: str | None, host: str) -> bool:
    """Whether a socket's Origin header names this site, or is missing.

    Cross-site requests come from browsers, which always send one.
    """
    if origin is None or origin == settings.HEARTS_ORIGIN:
        return True
    try:
        return urlsplit(origin).netloc.lower() == host.lower() != ""
    except ValueError:
        return False


class Identity(NamedTuple):
    player_id: int | None
    has_account: bool
    language: str  # their preference


def identify(session_key: str) -> Identity | None:
    """Look up a session's player. None if they are suspended or the site is private to them."""
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key or None)
    request.user = get_user(request)
    if access.denial_for(request):
        return None
    return Identity(
        request.user.pk, access.has_account(request), preferences_of(request.user)["language"]
    )


# A player's sockets that are checked together share one lookup of their session.
identities = BatchLoader(lambda session_keys: {key: identify(key) for key in session_keys})


def close_guest_sockets(**_: Any) -> None:
    transaction.on_commit(lambda: hub.publish(NO_ACCOUNT_GROUP, {"ended": ""}))


async def acquire_slot(player_id: int | None, address: str, pool: str) -> str | None:
    """Count a socket against its limit. Returns the key for `release_slot`, or None if full."""
    owner, limit = (
        (f"{pool} {player_id}", MAX_SOCKETS_FOR_A_PLAYER)
        if player_id
        else (address, MAX_SOCKETS_FOR_AN_ADDRESS)
    )
    if _open_sockets[owner] >= limit:
        return None
    _open_sockets[owner] += 1
    fits = False
    try:
        fits = not shared_counts.running or await shared_counts.report(
            owner, room=limit - _open_sockets[owner]
        )
    finally:
        if not fits:
            release_slot(owner)
    return owner if fits else None


def release_slot(owner: str) -> None:
    _open_sockets[owner] -= 1
    if not _open_sockets[owner]:
        del _open_sockets[owner]
    if shared_counts.running:
        spawn(shared_counts.update(owner))
