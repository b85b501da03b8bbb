"""Runs database work on threads, for code on the event loop.

Channels would use one shared thread and reconnect for each call. These threads keep their SQLite
connections, and a read never queues behind a write.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import Error, OperationalError, connection

from .writer import Writer

P = ParamSpec("P")
T = TypeVar("T")

_POOLED_THREADS = 4


@dataclass
class Status:
    write_failed: bool = False  # since the scheduler last checked for an outage


status = Status()


def _use_reserved_connections() -> None:
    connection.serves_tables = True  # type: ignore[attr-defined]


if connection.vendor == "sqlite":
    _readers = ThreadPoolExecutor(1, "hearts-read")
    _writer = Writer()

    async def _write(work: Callable[[], T], token: object) -> T:
        result: T = await _writer.submit(work)
        return result

else:
    _readers = ThreadPoolExecutor(_POOLED_THREADS, "hearts-read", _use_reserved_connections)
    _writers = ThreadPoolExecutor(_POOLED_THREADS, "hearts-write", _use_reserved_connections)
    _turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def _write(work: Callable[[], T], token: object) -> T:
        """Serialise each table's writes, so that each finds the last one's result cached."""
        async with _turns.setdefault(token, asyncio.Lock()) if token else nullcontext():
            return await asyncio.get_running_loop().run_in_executor(_writers, _run, work)


async def write(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        return await _write(partial(work, *args, **kwargs), kwargs.get("token"))
    except OperationalError:
        status.write_failed = True
        raise


async def read(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return await run_on(_readers, work, *args, **kwargs)


async def run_on(
    threads: ThreadPoolExecutor, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    call = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(threads, _run, call)


def _run(call: Callable[[], T]) -> T:
    try:
        return call()
    except Error:
        connection.close()
        raise
    finally:
        if connection.vendor != "sqlite":
            connection.close()  # back to the pool
