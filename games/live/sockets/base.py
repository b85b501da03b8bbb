"""What every socket of the site does: admission, limits, and ending with its session."""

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

from . import admission
from .channels_internals import LeanConsumer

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


class Socket(LeanConsumer):
    heartbeat = "{}"
    player_id: int | None = None
    language = ""
    is_open = False
    pool = "play"  # each pool of sockets has a limit of its own
    topics: tuple[str, ...] = ()
    is_visible = False
    _place: str | None = None
    _joined: tuple[str, ...] = ()

    async def opened(self) -> None:
        """The caller has been admitted."""

    async def received(self, text: str) -> None:
        """A message within the limits has come."""

    async def pushed(self, message: Message) -> None:
        """One of this socket's groups has news."""

    async def show_notice(self, text: str) -> None:
        """An administrator has a word for everyone."""

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._release()

    async def connect(self) -> None:
        self.caller = admission.Caller(self.scope)
        if not self.caller.same_origin:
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
        identity = await admission.identities.ask(self.caller.session_key)
        if identity is None:
            await self.end(Closed.SESSION_ENDED)  # The page reloads, and so learns why.
            return
        self.player_id = identity.player_id
        # A page names its own, so that what is pushed matches it whatever another tab chooses.
        preferred = self.caller.page_language or identity.language
        self.language = language.choose(preferred, self.caller.accept_language)
        translation.activate(self.language)  # for this socket's task alone
        self._place = await admission.claim_place(self.player_id, self.caller.address, self.pool)
        if self._place is None:
            await self.end(Closed.TOO_MANY_SOCKETS)
            return
        if self.player_id:
            self.join(player_group(self.player_id))
        if not identity.has_account:
            self.join(admission.OUTSIDERS_GROUP)
        open_pages.add(self)
        await self.opened()

    def join(self, group: str) -> None:
        self._joined += (group,)
        hub.join(group, self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        if text_data is None or len(text_data) > MAX_MESSAGE_LENGTH or not self._within_rate():
            await self.end(Closed.MISBEHAVED)
        else:
            # However many sockets a person has, only one of their messages is handled at a time.
            async with _handling.setdefault(self.player_id or self, asyncio.Lock()):
                await self.received(text_data)

    async def hear(self, message: Message) -> None:
        if "ended" not in message:
            await self.pushed(message)
        elif message["ended"] in ("", session_digest(self.caller.session_key)):
            await self.end(Closed.SESSION_ENDED)

    @property
    def session_is_stale(self) -> bool:
        return time.monotonic() - self._session_checked_at > SESSION_TRUSTED_SECONDS

    async def check_session(self) -> None:
        """For an end that came with no word: an expiry, a command, or a push that was lost."""
        self._session_checked_at = time.monotonic()
        found = await admission.identities.ask(self.caller.session_key)
        if found is None or found.player_id != self.player_id:
            await self.end(Closed.SESSION_ENDED)

    async def say(self, text: str) -> None:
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
        for group in self._joined:
            hub.leave(group, self)
        if self._place:
            admission.free_place(self._place)
        self._joined, self._place = (), None

    def charge(self, messages: int) -> None:
        """Count a costly request as so many messages."""
        self._allowance -= messages

    def _within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * MESSAGES_A_SECOND
        self._allowance, self._counted_at = min(self._allowance + earned, MESSAGE_BURST) - 1, now
        return self._allowance >= 0


def open_sockets() -> set[Socket]:
    """All of this process's. The copies make it safe off the event loop too."""
    groups = tuple(hub.groups.values())
    return {each for group in groups for each in tuple(group) if isinstance(each, Socket)}
