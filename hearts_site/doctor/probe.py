"""The server's side of the address check: a signed challenge, answered by HTTP or WebSocket."""

import secrets
from pathlib import Path
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core import signing
from django.db import connection
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.live.runtime.identity import build_id
from games.live.sockets.admission import Handshake

CHALLENGE_SECONDS = 300


def new_challenge() -> str:
    return signing.dumps(secrets.token_hex(8), salt=__name__)


def is_valid(challenge: str) -> bool:
    try:
        signing.loads(challenge, salt=__name__, max_age=CHALLENGE_SECONDS)
    except signing.BadSignature:
        return False
    return True


def proof(challenge: str) -> str:
    """Return an answer that needs this site's secret key, and differs for a copy of the site."""
    database = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        database = Path(database).stat().st_ino  # A container sees the file under another path.
    return salted_hmac(__name__, f"{challenge} {database}", algorithm="sha256").hexdigest()


def configuration() -> list[Any]:
    """Return what must be the same in the server and in the command that checks it."""
    return [build_id(), settings.HEARTS_ORIGIN, settings.HEARTS_PREFIX, settings.HEARTS_PROXIES]


def answer(request: HttpRequest, challenge: str) -> dict[str, Any]:
    forwarded = request.headers.get("X-Forwarded-For")
    return {
        "proof": proof(challenge),
        "configuration": configuration(),
        "proxies": len(forwarded.split(",")) if forwarded else 0,
    }


class ProbeSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None

    async def connect(self) -> None:
        challenge = self.scope["query_string"].decode("latin-1")
        if is_valid(challenge) and Handshake(self.scope).same_origin:
            await self.accept()
            await self.send(proof(challenge))
        await self.close()
