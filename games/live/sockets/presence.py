"""The WebSocket that every page opens, to mark its player as online and receive updates.

Its URL names the topics that the page shows, and the browser's time `zone`. The page sends
"visible" or "hidden". It receives `{"changed": [topic, ...]}`, a pop-up notice as `{"call": {"url",
"go", "html"}}`, and that notice's removal as `{"withdrawn": url}`. With `bell` in the URL it also
receives `{"bell": {"unread", "sound"}}`, and may send "read URL".
"""

import asyncio
import json
from contextlib import suppress
from urllib.parse import parse_qs

from django.core.signing import BadSignature, Signer
from django.template.loader import render_to_string
from django.utils import translation

from games.live.push.hub import Message, hub
from games.live.push.presence import calls_group, topic_group
from games.live.runtime import database
from games.live.runtime.batching import BatchLoader
from games.live.runtime.tasks import spawn
from games.services.core.presence import Call, pending_calls
from games.services.notifications import choices, inbox
from games.services.notifications.site import bell_topic

from .base import Closed, Socket

MOST_TOPICS = 4
READ_COST = 3  # in messages, against the rate limit
CHANGE_SECONDS = 0.25  # changes within this time are sent as one

_calls = BatchLoader(pending_calls)
_bells = BatchLoader(inbox.bells)


def topic_signer() -> Signer:
    """Return the signer of topic names, so a socket can follow only those given to its page."""
    return Signer(salt="presence")


class PresenceSocket(Socket):
    pool = "presence"
    _changed: frozenset[str] = frozenset()
    _bell_topic = ""

    async def opened(self) -> None:
        if self.player_id is None:
            await self.end(Closed.SESSION_ENDED)
            return
        query = parse_qs(self.scope["query_string"].decode("latin-1"))
        for signed in query.get("topic", [])[:MOST_TOPICS]:
            with suppress(BadSignature):
                self.topics += (topic_signer().unsign(signed),)
        for group in (calls_group(self.player_id), *map(topic_group, self.topics)):
            self.join(group)
        if "bell" in query:
            self._bell_topic = bell_topic(self.player_id)
            self.join(topic_group(self._bell_topic))
        if zone := query.get("zone"):
            spawn(database.write(choices.adopt_time_zone, player_id=self.player_id, name=zone[0]))
        await hub.flush()
        await self.catch_up()

    async def catch_up(self) -> None:
        """Tell the page to refresh, and resend its pop-up notices, in case a message was lost."""
        await self.send_if_open(json.dumps({"changed": self.topics}))
        if self.player_id:
            for call in await _calls.load(self.player_id):
                await self._show(call)
        await self._send_bell()

    async def received(self, text: str) -> None:
        verb, _, url = text.partition(" ")
        if verb != "read":
            self.is_visible = text == "visible"
        elif self.player_id and url.isprintable():
            self.charge(READ_COST)
            spawn(database.write(inbox.mark_read, player_id=self.player_id, url=url))

    async def pushed(self, message: Message) -> None:
        if "call" in message:
            await self._show(Call(**message["call"]))
            return
        if "withdrawn" in message:
            await self.send_if_open(json.dumps({"withdrawn": message["withdrawn"]}))
            return
        if not self._changed:
            spawn(self._send_changes())
        self._changed |= {message["changed"]}

    async def _send_changes(self) -> None:
        await asyncio.sleep(CHANGE_SECONDS)
        topics, self._changed = self._changed, frozenset()
        if others := topics - {self._bell_topic}:
            await self.send_if_open(json.dumps({"changed": sorted(others)}))
        if self._bell_topic in topics:
            await self._send_bell()

    async def _send_bell(self) -> None:
        if self.player_id and self._bell_topic:
            await self.send_if_open(json.dumps({"bell": await _bells.load(self.player_id)}))

    async def _show(self, call: Call) -> None:
        with translation.override(self.language):
            html = render_to_string(call.template, {**call.context, "url": call.url})
        message = {"call": {"url": call.url, "go": call.go, "html": html}}
        await self.send_if_open(json.dumps(message))
