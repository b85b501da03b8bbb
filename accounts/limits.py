"""Rate limits, and the keys that they count by.

Counts are kept in Redis if the site has one. Without it, or while it is down, each process counts
in its own memory, so an outage neither blocks everyone nor removes the limits.
"""

import hashlib
import ipaddress
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItem, RateLimitItemPerSecond
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from accounts import names

T = TypeVar("T")

REDIS_TIMEOUT_SECONDS = 1
REDIS_RETRY_SECONDS = 2

memory = MemoryStorage()
_memory_lock = threading.Lock()  # MemoryStorage can lose one of two simultaneous first hits.
_retry_redis_at = 0.0


@dataclass(frozen=True)
class RateLimit:
    """At most `count` hits for one key, in a fixed window that starts with the first hit."""

    name: str
    count: int
    seconds: int

    def allow(self, key: object, cost: int = 1) -> bool:
        """Count `cost` hits, and return whether they are within the limit."""
        return _with_limiter(lambda limiter: limiter.hit(self._item, _hash(key), cost=cost))

    def exceeded(self, key: object) -> bool:
        """Return whether the next hit would be refused, without counting one."""
        return not _with_limiter(lambda limiter: limiter.test(self._item, _hash(key)))

    def seconds_left(self, key: object) -> int:
        """Return how long the key's window still lasts, rounded up and at least 1."""
        window = _with_limiter(lambda limiter: limiter.get_window_stats(self._item, _hash(key)))
        return max(1, math.ceil(window.reset_time - time.time()))

    @property
    def _item(self) -> RateLimitItem:
        return RateLimitItemPerSecond(self.count, self.seconds, namespace=self.name)


def _hash(key: object) -> str:
    return hashlib.sha256(str(key).encode(errors="replace")).hexdigest()[:32]


def _with_limiter(check: Callable[[FixedWindowRateLimiter], T]) -> T:
    global _retry_redis_at  # noqa: PLW0603
    if settings.REDIS_URL and time.monotonic() >= _retry_redis_at:
        try:
            return check(FixedWindowRateLimiter(_redis(settings.REDIS_URL)))
        except StorageError:  # The relay between processes logs the outage.
            _retry_redis_at = time.monotonic() + REDIS_RETRY_SECONDS
    with _memory_lock:
        return check(FixedWindowRateLimiter(memory))


@cache
def _redis(url: str) -> RedisStorage:
    return RedisStorage(
        url,
        wrap_exceptions=True,
        socket_timeout=REDIS_TIMEOUT_SECONDS,
        socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
    )


def client_address(request: HttpRequest) -> str:
    """Return the client's IP address. For IPv6 it is the /64, since one household has all of it."""
    candidates = [request.META.get("REMOTE_ADDR", "")]
    if proxies := settings.HEARTS_PROXIES:
        # Each of our proxies appends one address. The client can forge any before those.
        forwarded = request.headers.get("X-Forwarded-For", "").split(",")
        if len(forwarded) >= proxies:
            candidates.insert(0, forwarded[-proxies].strip())
    for candidate in candidates:
        try:
            address = ipaddress.ip_address(candidate)
        except ValueError:
            continue
        if isinstance(address, ipaddress.IPv4Address):
            return str(address)
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return "::"


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None = None) -> str:
    """Return the normalised name under which django-axes counts a failed sign-in."""
    typed = (credentials or request.POST).get("username") or ""
    return names.key(str(typed))[:255]
