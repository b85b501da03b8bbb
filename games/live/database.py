"""Database work for the event loop.

Channels would run it all on one shared thread and reconnect for each call. These threads keep
their SQLite connections, and reading never queues behind a write.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import Error, connection

P = ParamSpec("P")
T = TypeVar("T")

# SQLite has one writer at a time, and a second thread would only sleep on its lock.
_THREADS = 1 if connection.vendor == "sqlite" else 4
_writers = ThreadPoolExecutor(_THREADS, "hearts-write")
_readers = ThreadPoolExecutor(_THREADS, "hearts-read")


async def write(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    call = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_writers, _run, call)


async def read(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    call = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_readers, _run, call)


def _run(call: Callable[[], T]) -> T:
    try:
        return call()
    except Error:
        connection.close()
        raise
    finally:
        if connection.vendor != "sqlite":
            connection.close()  # back to the pool
