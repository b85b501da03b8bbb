"""Parses a site's public address from a domain name or URL, as an administrator types it."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from django.core.management import CommandError

from hearts_site.config.environment import ascii_host, path_prefix


class Address(NamedTuple):
    host: str
    port: int | None
    prefix: str

    def __str__(self) -> str:
        return self.netloc + self.prefix

    @property
    def netloc(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host

    @property
    def is_public(self) -> bool:
        """Whether this is a public domain, for which a certificate authority would issue HTTPS."""
        try:
            ip_address(self.host)
        except ValueError:
            return "." in self.host and not self.host.endswith((".local", ".localhost"))
        return False


def read(typed: str) -> Address:
    typed = typed.strip()
    refusal = f"{typed!r} is not a domain such as hearts.example.org, or example.org/hearts"
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        host, port = ascii_host(parts.hostname or ""), parts.port
        prefix = path_prefix(parts.path)
    except ValueError as error:
        raise CommandError(f"{refusal}: {error}.") from None
    if parts.scheme not in {"", "http", "https"} or "@" in parts.netloc or parts.query:
        raise CommandError(f"{refusal}.")
    return Address(host, None if port in {80, 443} else port, prefix)
