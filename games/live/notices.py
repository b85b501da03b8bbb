"""A notice to everyone who is connected. It touches no game."""

from .hub import Message, hub
from .sockets import open_sockets

EVERYONE_GROUP = "everyone"


class Crier:
    """A process's one member of the group, so that its sockets need not each join."""

    async def hear(self, message: Message) -> None:
        for socket in open_sockets():
            await socket.show_notice(message["text"])


def listen() -> None:
    hub.join(EVERYONE_GROUP, Crier())


def tell_everyone(text: str) -> None:
    hub.publish(EVERYONE_GROUP, {"text": text})
