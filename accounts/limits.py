"""Limits on how often something may happen. They live in the cache, which processes share."""

import hashlib
import ipaddress
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from accounts import names


@dataclass(frozen=True)
class RateLimit:
    """At most `count` hits for one key, in a window that opens with the first of them."""

    name: str
    count: int
    seconds: float

    def allow(self, key: object, cost: int = 1) -> bool:
        """Count `cost` hits, and say whether they are within the limit."""
        counter = self._counter(key)
        if cache.add(counter, cost, self.seconds):
            return self.count >= cost
        try:
            hits = cache.incr(counter, cost)
        except ValueError:  # The window closed between the two calls.
            hits = cost
        if hits == cost:
            cache.set(counter, cost, self.seconds)
        return hits <= self.count

    def exceeded(self, key: object) -> bool:
        """Whether the next hit would be refused. Counts nothing."""
        return int(cache.get(self._counter(key), 0)) >= self.count

    def _counter(self, key: object) -> str:
        digest = hashlib.sha256(str(key).encode(errors="replace")).hexdigest()[:32]
        return f"limit:{self.name}:{digest}"


def client_address(request: HttpRequest) -> str:
    """Where a request comes from. An IPv6 address stands for its /64, which one home owns whole."""
    candidates = [request.META.get("REMOTE_ADDR", "")]
    if proxies := settings.HEARTS_PROXIES:
        # Each of our proxies adds one address at the end; any before those are the client's word.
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
