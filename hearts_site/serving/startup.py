"""Checks and preparation before `serve` listens. Each failure is a one-line CommandError."""

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.management import CommandError

from games.live.runtime import identity
from hearts_site.backends import staticfiles
from hearts_site.storage import preparation

# Each player's socket is an open file. macOS allows no more than the second of these.
OPEN_FILE_LIMITS = (65_536, 10_240)


def free_address(host: str, port: int) -> str:
    """Resolve `host` to an IP address, and check that the port is free there."""
    if not 0 <= port <= 65535:
        raise CommandError(f"The port must be from 0 to 65535, not {port}.")
    try:
        found = socket.getaddrinfo(host.strip(" []"), port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise CommandError(f"Cannot listen on {host!r}: no such host is known.") from None
    family, *_, address = min(found)  # IPv4 comes first.
    try:
        socket.create_server(address, family=family).close()
    except OSError as error:
        raise cannot_listen(host, port, error) from None
    return str(address[0])


def cannot_listen(host: str, port: int, error: OSError) -> CommandError:
    reasons: dict[int | None, str] = {
        errno.EADDRINUSE: "the port is in use. Stop what is using it, or pick another port",
        errno.EACCES: "only an administrator may use that port. Pick one above 1023",
        errno.EADDRNOTAVAIL: "that is not an address of this machine. 0.0.0.0 means all of them",
    }
    reason = reasons.get(error.errno, error.strerror)
    return CommandError(f"Cannot listen on {host} port {port}: {reason}.")


def raise_open_file_limit() -> None:
    if sys.platform == "win32":
        return
    import resource  # noqa: PLC0415 (Windows has no such module)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for limit in OPEN_FILE_LIMITS:
        wanted = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        if soft == resource.RLIM_INFINITY or soft >= wanted:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return


def prepare(say: Callable[[str], None]) -> None:
    identity.build_id()  # Now, before an upgrade can replace the files under this process.
    raise_open_file_limit()
    preparation.prepare(say)
    if not settings.DEBUG:
        try:
            staticfiles.collect_if_stale()
        except OSError as error:
            raise CommandError(
                f"Cannot write static files to {settings.STATIC_ROOT} ({error.strerror})."
            ) from None
