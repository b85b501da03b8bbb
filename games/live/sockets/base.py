"""The base consumer of every socket: authentication, rate limits and session checks."""

import asyncio
import logging
import time
from enum import IntEnum
from typing import Any
from weakref import WeakValueDictionary

from django.db import Error
from django.utils import translation

from accounts.middleware import language
from games.live.push.commits import player_group, session_digest
from games.live.push.hub import Message, hub
from games.live.push.presence import open_pages
from games.live.runtime.activity import activity

from . import admission
from .channels_internals import DirectConsumer

logger = logging.getLogger(__name__)

MAX_MESSAGE_LENGTH = 4096
MESSAGE_BURST = 120
MESSAGES_A_SECOND = 40
SESSION_TRUSTED_SECONDS = 60

_handling: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()


class Closed(IntEnum):
    SESSION_ENDED = 4001
    TOO_MANY_SOCKETS = 4002
    NO_SUCH_TABLE = 4004
    MISBEHAVED = 4008
    TRY_AGAIN = 4013


class Socket(DirectConsumer):
    heartbeat = "{}"
    player_id: int | None = None
    language = ""
    is_open = False
    pool = "play"  # each pool of sockets has a limit of its own
    topics: tuple[str, ...] = ()
    is_visible = False
    _slot: str | None = None
    _joined: tuple[str, ...] = ()

    async def opened(self) -> None:
        """Called once the socket is authenticated."""

    async def received(self, text: str) -> None:
        """Called with each client message that is within the limits."""

    async def pushed(self, message: Message) -> None:
        """Called with each message that is published to one of the socket's groups."""

    async def show_notice(self, text: str) -> None:
        """Called with an administrator's notice to everyone."""

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._release()

    async def connect(self) -> None:
        self.handshake = admission.Handshake(self.scope)
        if not self.handshake.same_origin:
            await self.close()
            return
        await self.accept()
        self.is_open = True
        self._allowance = float(MESSAGE_BURST)
        self._counted_at = self._session_checked_at = self.sent_at = time.monotonic()
        try:
            await self._admit()
        except Error as error:
            logger.warning("A socket could not be opened: %s", error)
            await self.end(Closed.TRY_AGAIN)

    async def _admit(self) -> None:
        identity = await admission.identities.load(self.handshake.session_key)
        if identity is None:
            await self.end(Closed.SESSION_ENDED)  # The page reloads and shows why.
            return
        self.player_id = identity.player_id
        # Prefer the page's language, since another tab may have changed the preference.
        preferred = self.handshake.page_language or identity.language
        self.language = language.choose(preferred, self.handshake.accept_language)
        translation.activate(self.language)  # for this socket's task alone
        self._slot = await admission.acquire_slot(self.player_id, self.handshake.address, self.pool)
        if self._slot is None:
            await self.end(Closed.TOO_MANY_SOCKETS)
            return
        if self.player_id:
            self.join(player_group(self.player_id))
        if not identity.has_account:
            self.join(admission.NO_ACCOUNT_GROUP)
        open_pages.add(self)
        activity.note()
        await self.opened()

    def join(self, group: str) -> None:
        self._joined += (group,)
        hub.join(group, self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        activity.note()
        if text_data is None or len(text_data) > MAX_MESSAGE_LENGTH or not self._within_rate():
            await self.end(Closed.MISBEHAVED)
        else:
            # However many sockets a person has, only one of their messages is handled at a time.
            async with _handling.setdefault(self.player_id or self, asyncio.Lock()):
                await self.received(text_data)

    async def on_message(self, message: Message) -> None:
        if "ended" not in message:
            await self.pushed(message)
        elif message["ended"] in ("", session_digest(self.handshake.session_key)):
            await self.end(Closed.SESSION_ENDED)

    @property
    def session_is_stale(self) -> bool:
        return time.monotonic() - self._session_checked_at > SESSION_TRUSTED_SECONDS

    async def check_session(self) -> None:
        """Close the socket if its session has ended with no signal sent, such as by expiring."""
        self._session_checked_at = time.monotonic()
        found = await admission.identities.load(self.handshake.session_key)
        if found is None or found.player_id != self.player_id:
            await self.end(Closed.SESSION_ENDED)

    async def send_if_open(self, text: str) -> None:
        if self.is_open:
            self.sent_at = time.monotonic()
            await self.send_text(text)

    async def end(self, why: Closed) -> None:
        if self.is_open:
            self._release()
            await self.close(int(why))

    async def disconnect(self, code: int) -> None:
        self._release(code)

    def _release(self, close_code: int | None = None) -> None:
        self.is_open = False
        open_pages.remove(self, close_code)
        activity.note()
        for group in self._joined:
            hub.leave(group, self)
        if self._slot:
            admission.release_slot(self._slot)
        self._joined, self._slot = (), None

    def charge(self, messages: int) -> None:
        """Count an expensive request as this many messages against the socket's rate limit."""
        self._allowance -= messages

    def _within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * MESSAGES_A_SECOND
        self._allowance, self._counted_at = min(self._allowance + earned, MESSAGE_BURST) - 1, now
        return self._allowance >= 0


def open_sockets() -> set[Socket]:
    """This process's open sockets. It copies the groups, so any thread may call it."""
    groups = tuple(hub.groups.values())
    return {each for group in groups for each in tuple(group) if isinstance(each, Socket)}
