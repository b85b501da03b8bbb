"""The background job that sends reminders of club nights. It writes only when one is due."""

from games.live.runtime import database
from games.services.clubs import schedule

SECONDS = 5


async def remind() -> None:
    for each in await database.read(schedule.due):
        if await database.write(schedule.claim, each):
            await database.write(schedule.advance, each.club)
