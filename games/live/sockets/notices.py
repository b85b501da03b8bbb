"""An administrator's notice to every open socket."""

from games.live.push.hub import Message, hub

from .base import open_sockets

EVERYONE_GROUP = "everyone"


class NoticeListener:
    """Subscribes once for the process, and passes each notice to all its sockets."""

    async def on_message(self, message: Message) -> None:
        for socket in open_sockets():
            await socket.show_notice(message["text"])


def listen() -> None:
    hub.join(EVERYONE_GROUP, NoticeListener())


def tell_everyone(text: str) -> None:
    hub.publish(EVERYONE_GROUP, {"text": text})
