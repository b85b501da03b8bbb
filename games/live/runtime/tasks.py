"""Background tasks that are kept from the garbage collector, and whose faults are logged."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from contextvars import Context
from typing import Any, TypeVar

from django.db import InterfaceError, OperationalError

logger = logging.getLogger(__name__)

T = TypeVar("T")
_running: set[asyncio.Task[Any]] = set()


def spawn(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    # An empty context: the task must not inherit a request's database connection.
    task = asyncio.get_running_loop().create_task(work, context=Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        with logging_faults(work):
            await work()


@contextmanager
def logging_faults(work: object) -> Iterator[None]:
    """Log and suppress an exception. A database that is down gets no traceback."""
    try:
        yield
    except (OperationalError, InterfaceError) as error:
        logger.warning("%s cannot use the database: %s", getattr(work, "__qualname__", work), error)
    except Exception:
        logger.exception("%s failed", getattr(work, "__qualname__", work))


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled():
        with logging_faults(task.get_coro()):
            task.result()
