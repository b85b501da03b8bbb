"""The lobby's socket, which sends the list of public tables whenever it changes."""

import asyncio
import json

from django.db.models import Prefetch
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from games.live.push.commits import LOBBY_GROUP
from games.live.push.hub import Message, hub
from games.live.runtime import database
from games.live.runtime.tasks import spawn
from games.models import Game, Seat, Status

from .base import Socket

TABLES_SHOWN = 30
REFRESH_SECONDS = 0.5


def render_tables() -> SafeString:
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    tables = Game.objects.public().prefetch_related(seats).order_by("-pk")
    context = {
        "waiting": tables.filter(status=Status.WAITING, reserved=False)[:TABLES_SHOWN],
        "playing": tables.filter(status=Status.PLAYING)[:TABLES_SHOWN],
    }
    return render_to_string("lobby/_tables.html", context)


def _render_in(language: str) -> SafeString:
    with translation.override(language):
        return render_tables()


class LobbySocket(Socket):
    _refresh_due = False

    async def opened(self) -> None:
        self.join(LOBBY_GROUP)
        await self.send_if_open(await database.read(_render_in, self.language))

    async def show_notice(self, text: str) -> None:
        await self.send_if_open(json.dumps({"notice": text}))

    async def pushed(self, message: Message) -> None:
        if not LobbySocket._refresh_due:
            LobbySocket._refresh_due = True
            spawn(self._refresh_all())

    @classmethod
    async def _refresh_all(cls) -> None:
        """After a short delay to batch changes, render once for each language and send it."""
        await asyncio.sleep(REFRESH_SECONDS)
        cls._refresh_due = False
        rendered: dict[str, str] = {}
        for member in tuple(hub.groups.get(LOBBY_GROUP, ())):
            if isinstance(member, cls):
                if member.language not in rendered:
                    rendered[member.language] = await database.read(_render_in, member.language)
                await member.send_if_open(rendered[member.language])
