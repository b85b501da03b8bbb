"""The sockets' uses of Channels' private API, each checked by a test."""

from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer


class DirectConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """Channels' receive loop, without its task and change of thread for each message."""
        self.scope, self.base_send = scope, send
        with suppress(StopConsumer):
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)

    async def send_text(self, text: str) -> None:
        with suppress(Disconnected):  # Daphne tells of a closing socket only once it has closed
            await self.base_send({"type": "websocket.send", "text": text})
