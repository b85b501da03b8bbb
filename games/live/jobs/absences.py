"""Marks players as offline if they have not reconnected after an outage."""

import asyncio

from games.live.runtime import database
from games.live.sockets.base import open_sockets
from games.live.sockets.table import TableSocket
from games.services.ops import outages
from games.services.play import attendance

AFTER_SECONDS = 2 * outages.RECONNECT_GRACE.total_seconds()


def connected() -> set[tuple[str, int | None]]:
    """The game token and player of each table socket in this process."""
    tables = (each for each in open_sockets() if isinstance(each, TableSocket))
    return {(each.token, each.player_id) for each in tables}


async def mark_offline() -> None:
    """After a delay, mark as offline the seated players who have no socket to this process.

    A player who is connected after all is marked online again by their socket.
    """
    await asyncio.sleep(AFTER_SECONDS)
    for token, player_id in await database.read(outages.seats_without_socket, connected()):
        await database.write(attendance.set_online, token=token, player_id=player_id, online=False)
