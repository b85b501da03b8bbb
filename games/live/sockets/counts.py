"""Counts of each person's open sockets, shared between processes in Redis.

Redis holds a hash for each person, with a count for each process. A process's count is ignored once
it stops renewing the key that marks it as running. Without Redis, each process limits the number of
sockets by itself.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings

from games.live.runtime.identity import PROCESS, presence_key

BEAT_SECONDS = 2
PRESENCE_SECONDS = 10
TIMEOUT_SECONDS = 1
# Expires the counts that a killed process leaves.
COUNT_SECONDS = 7 * 24 * 3600


class SharedSocketCounts:
    def __init__(self, counts: Mapping[str, int]) -> None:
        self._counts = counts
        self._redis: Any = None
        self._in_sync = True
        self._stale: set[str] = set()  # owners whose count in Redis may be wrong

    def start(self) -> None:
        from redis import RedisError, asyncio  # noqa: PLC0415 (slow, and most sites have no Redis)

        self._faults = (RedisError, OSError)
        # One connection, which is taken in turn, keeps a person's counts in order.
        pool = asyncio.BlockingConnectionPool.from_url(
            settings.REDIS_URL,
            max_connections=1,
            timeout=TIMEOUT_SECONDS,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            decode_responses=True,
        )
        self._redis = asyncio.Redis.from_pool(pool)

    @property
    def running(self) -> bool:
        return self._redis is not None

    async def stop(self) -> None:
        """Delete this process's socket counts from Redis.

        The key that marks this process as running stays briefly, for a restarted server to see.
        """
        if redis := self._redis:
            self._redis = None
            pipeline = redis.pipeline(transaction=False)
            for owner in {*self._counts, *self._stale}:
                pipeline.hdel(_key(owner), PROCESS)
            with suppress(*self._faults):
                await pipeline.expire(presence_key(PROCESS), 2 * PRESENCE_SECONDS).execute()
                await redis.aclose()

    async def report(self, owner: str, *, room: int | None) -> bool:
        """Write to Redis how many sockets the person `owner` has open in this process.

        Return whether they have at most `room` sockets in all other processes together.
        """
        if not (self._redis and self._in_sync):
            self._stale.add(owner)
            return True
        try:
            pipeline = self._redis.pipeline(transaction=False)
            self._write(pipeline, owner)
            *_, counts = await pipeline.hgetall(_key(owner)).execute()
            others = {name: int(count) for name, count in counts.items() if name != PROCESS}
            if room is None or sum(others.values()) <= room:
                return True
            alive = await self._redis.mget([presence_key(name) for name in others])
            return sum(n for n, lives in zip(others.values(), alive, strict=True) if lives) <= room
        except self._faults:
            self._in_sync = False
            self._stale.add(owner)
            return True

    async def update(self, owner: str) -> None:
        await self.report(owner, room=None)

    async def stopped(self, processes: set[str]) -> set[str]:
        """Return those of `processes` that Redis shows have stopped. Without Redis, all."""
        if not (self._redis and processes):
            return processes
        try:
            alive = await self._redis.mget([presence_key(name) for name in processes])
        except self._faults:
            return set()
        return {name for name, lives in zip(processes, alive, strict=True) if not lives}

    async def beat(self) -> None:
        """Renew the Redis key that marks this process as running, and rewrite any lost counts."""
        stale, self._stale = self._stale, set()
        try:
            if not await self._redis.set(presence_key(PROCESS), 1, ex=PRESENCE_SECONDS, get=True):
                stale |= set(self._counts)
            pipeline = self._redis.pipeline(transaction=False)
            for owner in stale:
                self._write(pipeline, owner)
            await pipeline.execute()
            self._in_sync = True
        except self._faults:
            self._in_sync = False
            self._stale |= stale

    def _write(self, pipeline: Any, owner: str) -> None:
        if count := self._counts.get(owner):
            pipeline.hset(_key(owner), PROCESS, count).expire(_key(owner), COUNT_SECONDS)
        else:
            pipeline.hdel(_key(owner), PROCESS)


def _key(owner: str) -> str:
    return f"hearts:sockets:{owner}"
