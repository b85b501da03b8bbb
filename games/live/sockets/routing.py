"""The URL routes of the sockets."""

from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import re_path

from .lobby import LobbySocket
from .presence import PresenceSocket
from .table import TableSocket


class NoSuchSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()


_routes: list[Any] = [
    re_path(r"^games/(?P<token>[A-Za-z0-9]{1,16})/socket/$", TableSocket.as_asgi()),
    re_path(r"^lobby/socket/$", LobbySocket.as_asgi()),
    re_path(r"^presence/socket/$", PresenceSocket.as_asgi()),
    re_path(r"", NoSuchSocket.as_asgi()),
]
application = URLRouter(_routes)
