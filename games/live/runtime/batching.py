"""Batches concurrent lookups into one call on a database thread."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from typing import Generic, TypeVar

from . import database
from .tasks import spawn

Key = TypeVar("Key")
Value = TypeVar("Value")

LARGEST_BATCH = 100


class BatchLoader(Generic[Key, Value]):
    def __init__(self, load_all: Callable[[Collection[Key]], Mapping[Key, Value]]) -> None:
        self._load_all = load_all
        self._waiting: list[tuple[Key, asyncio.Future[Value]]] = []
        self._reader: asyncio.Task[None] | None = None

    async def load(self, key: Key) -> Value:
        answer: asyncio.Future[Value] = asyncio.get_running_loop().create_future()
        self._waiting.append((key, answer))
        if self._reader is None or self._reader.done():
            self._reader = spawn(self._read())
        return await asyncio.shield(answer)

    async def _read(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            try:
                answers = await database.read(self._load_all, {key for key, _ in batch})
            except Exception as error:  # noqa: BLE001 (it is raised to each who asked)
                for _, answer in batch:
                    answer.set_exception(error)
            else:
                for key, answer in batch:
                    answer.set_result(answers[key])
