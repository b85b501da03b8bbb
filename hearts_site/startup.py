"""What `serve` checks and prepares before it listens. Whatever is wrong gets one line."""

import errno
import socket
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from hearts_site import staticfiles


def free_address(host: str, port: int) -> str:
    """The IP address that `host` stands for, once the port is seen to be free there."""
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


def prepare(say: Callable[[str], None]) -> None:
    prepare_database(say)
    check_redis()
    if not settings.DEBUG:
        try:
            staticfiles.collect_if_stale()
        except OSError as error:
            raise CommandError(
                f"Cannot write static files to {settings.STATIC_ROOT} ({error.strerror})."
            ) from None


def prepare_database(say: Callable[[str], None]) -> None:
    """Migrate SQLite. PostgreSQL is shared, so its host chooses the moment."""
    is_sqlite = connection.vendor == "sqlite"
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        if not is_sqlite:
            # The pool would retry until it timed out, and then not say why.
            driver.connect(**connection.get_connection_params()).close()
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if not is_sqlite:
            raise CommandError("The database is not up to date: run `hearts migrate` first.")
        say(f"Preparing the database in {settings.HEARTS_DATA_DIR}")
        call_command("migrate", interactive=False, verbosity=0)
    except (DatabaseError, driver.Error) as error:
        which = connection.settings_dict["NAME"] if is_sqlite else "that DATABASE_URL names"
        raise CommandError(f"Cannot use the database {which}: {_first_line(error)}") from None


def check_redis() -> None:
    if not settings.REDIS_URL:
        return
    from redis import RedisError  # noqa: PLC0415 (slow to import, and most sites have no Redis)

    try:
        cache.get("startup")
    except (RedisError, ValueError) as error:
        raise CommandError(
            f"Cannot use the Redis that REDIS_URL names: {_first_line(error)}"
        ) from None


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
