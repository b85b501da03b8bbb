"""A table's socket. It sends the whole table and then each change, and receives actions."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from django.db import Error
from django.urls import reverse
from django.utils import translation

from games.live.push.commits import game_group
from games.live.push.hub import Message, hub
from games.live.push.viewers import Viewer, ViewerSocket, viewers
from games.live.render.frames import frame, whole_frame
from games.live.runtime import database
from games.live.runtime.tasks import spawn
from games.models import Game
from games.services.core import access
from games.services.core.errors import LateError, RefusedError
from games.services.core.reading import read_table
from games.services.core.table import Table
from games.services.play import attendance, hints

from . import actions
from .base import Closed, Socket
from .coach import CoachResponder
from .hints import give_hint
from .warm_up import warm_ups_for

logger = logging.getLogger(__name__)

WHOLE_TABLE_COST = 10
COACH_MAY_ANSWER = ("pass", "play", "why_not")


class TableSocket(Socket, ViewerSocket):
    heartbeat = frame({})
    version = 0
    seat: int | None = None
    _shared = False
    _warm_ups: Sequence[Callable[[], None]] = ()
    _coach: CoachResponder | None = None
    _buffered: list[Message] | None = None  # pushes that came while the whole table was being read

    async def opened(self) -> None:
        self.token = self.scope["url_route"]["kwargs"]["token"]
        self.join(game_group(self.token))
        await self.send_whole()

    async def send_whole(self) -> None:
        if self._buffered is not None:
            return
        self._buffered = []
        try:
            if not self.version:
                await hub.flush()
            table, seat, whole = await database.read(
                _read_whole_table, self.token, self.player_id, self.language
            )
        except Game.DoesNotExist:
            await self.end(Closed.NO_SUCH_TABLE)
            return
        finally:
            buffered, self._buffered = self._buffered, None
        self.version, self.seat, self._shared = table.game.version, seat, table.game.policy.shared
        self.viewer = Viewer(seat, self.language)
        viewers.broadcast(self.token, self.viewer)
        await self.send_if_open(whole)
        self._warm_ups = warm_ups_for(table) if seat is not None else ()
        self._warm_up()
        if self.player_id and seat is not None and table.game.allows_coach:
            self._coach = self._coach or CoachResponder(self.token, self.player_id)
            self._coach.check_for_question()  # a question may have outlived its last socket
        if seat is not None and (table.seats[seat].offline_since or table.seats[seat].claimed_at):
            spawn(self._save_online(online=True))
        for push in buffered:
            await self.pushed(push)

    async def pushed(self, message: Message) -> None:
        if self._buffered is not None:
            self._buffered.append(message)
            return
        if "private" in message:
            await self._pushed_privately(message)
            return
        if message["version"] <= self.version:
            return
        holders = message["holders"]
        seat = (
            holders.index(self.player_id) if self.player_id and self.player_id in holders else None
        )
        own = message.get("frames", {}).get(self.viewer.key)
        if message["version"] != self.version + 1 or seat != self.seat or own is None:
            spawn(self.send_whole())
            return
        self.version += 1
        await self.send_if_open(own)
        if self._coach and seat in message.get("coached", ()):
            self._coach.check_for_question()
        if self.player_id in message["offline"]:
            spawn(self._save_online(online=True))  # the tab that closed was on another process

    async def _pushed_privately(self, message: Message) -> None:
        """Send this socket a change to its player's private state, such as a planned card.

        Such a change leaves the game's version as it was.
        """
        if message["private"] != self.player_id:
            return
        own = message["frames"].get(self.viewer.key)
        if own is None or message["version"] != self.version:
            spawn(self.send_whole())
        else:
            await self.send_if_open(own)

    def _warm_up(self) -> None:
        for warm_up in self._warm_ups:
            warm_up()

    async def show_notice(self, text: str) -> None:
        await self.send_if_open(frame({"notice": text}))

    async def received(self, text: str) -> None:
        action = ""
        self._warm_up()
        try:
            message = actions.read_message(text)
            action = message["action"][:20]
            await self._act(message)
        except LateError:
            await self.send_if_open(frame({"action": action, "late": True}))
        except RefusedError as refusal:
            await self.send_if_open(frame({"action": action, "refused": str(refusal)}))
        except Game.DoesNotExist:
            await self.end(Closed.NO_SUCH_TABLE)
        except Error as error:
            logger.error("Game %s: %s was not saved: %s", self.token, action, error)
            reason = str(RefusedError("not_saved"))
            await self.send_if_open(frame({"action": action, "refused": reason}))

    async def _act(self, message: dict[str, Any]) -> None:
        action = message["action"]
        if action == "sync":
            self.charge(WHOLE_TABLE_COST)
            await self.send_whole()
            return
        if self.player_id is None:
            raise RefusedError("not_seated")
        if action == "hint":
            await self._hint(self.player_id, str(message.get("turn")))
            return
        service = actions.bind(message)
        outcome = await database.write(service, token=self.token, player_id=self.player_id)
        if self._coach and action in COACH_MAY_ANSWER:
            self._coach.check_for_question()
        if isinstance(outcome, Game):
            await self.send_if_open(frame({"action": action, "go": outcome.get_absolute_url()}))
        elif action == "leave" and self._shared:
            await self.send_if_open(frame({"action": action, "go": reverse("home")}))

    async def _hint(self, player_id: int, turn: str) -> None:
        table = await database.read(read_table, self.token)
        if view := hints.view_to_advise(table, player_id, turn):
            spawn(give_hint(self.token, player_id, turn, view))

    async def disconnect(self, code: int) -> None:
        await super().disconnect(code)
        if self._shared and self.seat is not None and hub.running:
            await self._save_online(online=False)

    async def _save_online(self, *, online: bool) -> None:
        """Save whether this player is online, unless they have reconnected or left meanwhile."""
        others = hub.groups.get(game_group(self.token), ())
        connected = any(isinstance(s, Socket) and s.player_id == self.player_id for s in others)
        if self.player_id and online == connected:
            await database.write(
                attendance.set_online, token=self.token, player_id=self.player_id, online=online
            )


def _read_whole_table(
    token: str, player_id: int | None, language: str
) -> tuple[Table, int | None, str]:
    table = read_table(token)
    if not access.may_open_table(table.game, player_id):
        raise Game.DoesNotExist
    seat = table.seat_of(player_id)
    index = seat.index if seat else None
    viewers.note(token, Viewer(index, language))
    with translation.override(language):
        return table, index, whole_frame(table, index)
