"""A cache in Redis that the site can do without. While Redis is away, each process keeps its own
counts, so that a rate limit neither stops anyone nor lets everything through."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import RedisError

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 1
RETRY_SECONDS = 2


@cache
def _client(*servers: str) -> RedisCacheClient:
    """Django makes a backend for each request, and would connect afresh for each."""
    return RedisCacheClient(
        list(servers), socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS
    )


def _or_locally(name: str) -> Callable[..., Any]:
    def call(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= SharedCache.retry_at:
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                logger.debug("The cache cannot use Redis: %s", error)
                SharedCache.retry_at = time.monotonic() + RETRY_SECONDS
        return getattr(self.local, name)(*args, **kwargs)

    return call


class SharedCache(RedisCache):
    retry_at = 0.0

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__([server], params)
        self._cache = _client(server)
        self.local = LocMemCache("without-redis", {"OPTIONS": {"MAX_ENTRIES": 50_000}})

    add = _or_locally("add")
    get = _or_locally("get")
    set = _or_locally("set")
    touch = _or_locally("touch")
    delete = _or_locally("delete")
    incr = _or_locally("incr")
    has_key = _or_locally("has_key")
    get_many = _or_locally("get_many")
    set_many = _or_locally("set_many")
    delete_many = _or_locally("delete_many")
