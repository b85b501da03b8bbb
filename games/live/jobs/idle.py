"""Stops idle worker processes, and frees memory once the site is idle."""

import gc

from games.live.runtime import advice_worker, background, bot_workers, ladder_workers
from games.live.runtime.activity import activity
from games.live.runtime.memory import trim_heap
from games.live.runtime.workers import Worker
from games.words import sorting

from . import uploads

SECONDS = 10


def workers() -> list[Worker]:
    others = (advice_worker.adviser.process, background.process, uploads.process)
    return [*bot_workers.pool.workers, *others, ladder_workers.tables, ladder_workers.replays]


class Shrinker:
    def __init__(self) -> None:
        self._was_idle = False

    async def shrink(self) -> None:
        for worker in workers():
            await worker.stop_if_idle()
        is_idle = activity.is_idle
        if is_idle and not self._was_idle:
            sorting.unload_table()
            gc.unfreeze()  # The server froze its start-up's garbage too.
            gc.collect()
            gc.freeze()
            trim_heap()
        self._was_idle = is_idle


shrinker = Shrinker()
