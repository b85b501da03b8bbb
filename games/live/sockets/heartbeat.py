"""The heartbeat, which repairs lost pushes and checks that sessions are still valid."""

import asyncio
import time

from games.live.runtime import database
from games.models import Game

from .base import open_sockets
from .table import TableSocket

SECONDS = 3.0
_IN_FLIGHT_SECONDS = 0.3
_TOKENS_IN_A_QUERY = 500


async def beat() -> None:
    """Ping idle sockets, resend the game to sockets that missed an update, and check sessions."""
    sockets = open_sockets()
    quiet_since = time.monotonic() - SECONDS
    for socket in sockets:
        if socket.sent_at < quiet_since:
            await socket.send_if_open(socket.heartbeat)
    tables = [each for each in sockets if isinstance(each, TableSocket) and each.version]
    if tables:
        versions = await database.read(_versions, list({socket.token for socket in tables}))
        await asyncio.sleep(_IN_FLIGHT_SECONDS)
        for socket in tables:
            if socket.is_open and socket.version < versions.get(socket.token, socket.version + 1):
                await socket.send_whole()
    await asyncio.gather(*(each.check_session() for each in sockets if each.session_is_stale))


def _versions(tokens: list[str]) -> dict[str, int]:
    versions: dict[str, int] = {}
    for start in range(0, len(tokens), _TOKENS_IN_A_QUERY):
        games = Game.objects.filter(token__in=tokens[start : start + _TOKENS_IN_A_QUERY])
        versions.update(games.values_list("token", "version"))
    return versions
