"""Which bot accounts are online: they are waiting for turns, or asked for them just now.

It is kept in Redis if the site has one, and in this process's memory, so a waiting bot writes
nothing to disk. While Redis is down, each process knows only the bots that ask it.
"""

import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings

from accounts.limits import REDIS_RETRY_SECONDS, REDIS_TIMEOUT_SECONDS

if TYPE_CHECKING:
    from redis import Redis

GRACE_SECONDS = 30  # covers thinking between two requests, and reconnecting
_KEY = "hearts:bots-online"

memory: dict[int, float] = {}  # a bot's id, and until when it counts as online
_memory_lock = threading.Lock()
_retry_redis_at = 0.0


def seen(bot_id: int, *, waiting: float = 0) -> None:
    """Record a request for turns that may wait this many seconds. Call it again when it ends."""
    until = time.time() + waiting + GRACE_SECONDS
    with _memory_lock:
        memory[bot_id] = until
    _with_redis(lambda redis: redis.zadd(_KEY, {str(bot_id): until}))


def forget(bot_id: int) -> None:
    with _memory_lock:
        memory.pop(bot_id, None)
    _with_redis(lambda redis: redis.zrem(_KEY, str(bot_id)))


def online_ids() -> set[int]:
    now = time.time()
    shared = _with_redis(lambda redis: redis.zrangebyscore(_KEY, now, "+inf"))
    if shared is not None:
        return set(map(int, shared))
    with _memory_lock:
        return {bot_id for bot_id, until in memory.items() if until >= now}


def is_online(bot_id: int) -> bool:
    return bot_id in online_ids()


def _with_redis(command: Callable[["Redis"], Any]) -> Any:
    """Return the command's reply, or None if there is no Redis or it is down."""
    global _retry_redis_at  # noqa: PLW0603
    if not settings.REDIS_URL or time.monotonic() < _retry_redis_at:
        return None
    from redis import RedisError  # noqa: PLC0415 (a site without Redis never loads it)

    try:
        return command(_redis(settings.REDIS_URL))
    except RedisError:  # The relay between processes logs the outage.
        _retry_redis_at = time.monotonic() + REDIS_RETRY_SECONDS
        return None


@cache
def _redis(url: str) -> "Redis":
    from redis import Redis  # noqa: PLC0415

    return Redis.from_url(
        url, socket_timeout=REDIS_TIMEOUT_SECONDS, socket_connect_timeout=REDIS_TIMEOUT_SECONDS
    )
