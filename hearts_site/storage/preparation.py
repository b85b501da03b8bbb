"""Preparation of the database and Redis. Each failure is a one-line CommandError."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate
from django.db import Error, connection

from hearts_site.config import data_folder
from hearts_site.storage import (
    backups,
    new_database,
    other_servers,
    temporary_folders,
    upgrade_backup,
)
from hearts_site.storage.schema import Schema

if TYPE_CHECKING:
    from redis import Redis


def prepare(say: Callable[[str], None]) -> None:
    """Get ready to serve: migrate SQLite, or check that PostgreSQL has been migrated."""
    with using_redis() as redis:
        if connection.vendor == "sqlite":
            _lock_sqlite()
            _migrate_sqlite(say)
        else:
            other_servers.register_server(redis)
            with using_database():
                require_current_schema()
                other_servers.check_other_servers(redis)
    for folder in (sqlite_file().resolve().parent, backups.backups_folder()):
        temporary_folders.remove_abandoned(folder)
    data_folder.make_private(settings.HEARTS_DATA_DIR)
    (settings.HEARTS_DATA_DIR / data_folder.SERVED).touch()


@contextmanager
def using_database() -> Iterator[None]:
    """Turn database errors into a one-line CommandError."""
    is_sqlite = connection.vendor == "sqlite"
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        if not is_sqlite:
            # The pool would retry until it timed out, and then not say why.
            driver.connect(**connection.get_connection_params()).close()
        yield
    except (Error, driver.Error) as error:
        which = connection.settings_dict["NAME"] if is_sqlite else "that DATABASE_URL names"
        raise CommandError(f"Cannot use the database {which}: {first_line(error)}") from None


@contextmanager
def using_site() -> Iterator[None]:
    """Like `using_database`, for a command that needs an existing, migrated site."""
    if is_new():
        raise no_site_error()
    with using_database():
        require_current_schema()
        yield


def require_current_schema() -> None:
    schema = Schema(connection)
    schema.refuse_if_newer()
    if schema.unapplied:
        raise CommandError("The database is not up to date: run `hearts migrate` first.")


def sqlite_file() -> Path:
    if connection.vendor == "sqlite":
        return Path(connection.settings_dict["NAME"])
    return Path(settings.HEARTS_DATA_DIR) / data_folder.DATABASE


def no_site_error() -> CommandError:
    return CommandError(data_folder.no_database_message(sqlite_file().parent))


def check_sqlite_files() -> None:
    """Raise `CommandError` if the SQLite database is lost or only partly restored.

    Otherwise make sure that its file exists and is private, before anything is written to it.
    """
    folder = settings.HEARTS_DATA_DIR
    if (marker := folder / data_folder.RESTORING).exists():
        again = shlex.join(["hearts", "restore", marker.read_text("utf-8", "replace")])
        raise CommandError(f"A restore was interrupted. Run `{again}` again.")
    # An empty site's backups would in time replace all the good ones.
    if is_new() and data_folder.has_held_a_site(folder):
        raise no_site_error()
    if not sqlite_file().exists():
        sqlite_file().touch(0o600)
    data_folder.make_private(folder)


def is_new() -> bool:
    """Whether the site uses SQLite and has never been set up. The check creates no file."""
    if connection.vendor != "sqlite":
        return False
    if not sqlite_file().exists():
        return True
    with using_database():
        return Schema(connection).is_empty


def set_up_if_new() -> None:
    """Create the database if the SQLite site is new. Never upgrade an existing one."""
    if is_new():
        with _lock_sqlite():
            _migrate_sqlite(say=lambda line: None)


def warn_if_unused(warn: Callable[[str], None]) -> None:
    """Warn if the site has no players, since the data folder's name may be mistyped."""
    if connection.vendor == "sqlite" and not get_user_model().objects.exists():
        warn(
            f"The site in {sqlite_file().parent} is new: it has no players yet. "
            "If you meant another, check HEARTS_DATA_DIR."
        )


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


def _lock_sqlite() -> IO[bytes]:
    database = sqlite_file()
    return other_servers.lock_sqlite(
        database,
        f"Another server is using {database}, and two would not hear of each other's moves. "
        "Stop it, or set HEARTS_DATA_DIR to another folder. Sharing needs PostgreSQL and Redis.",
    )


def _migrate_sqlite(say: Callable[[str], None]) -> None:
    check_sqlite_files()
    with using_database():
        schema = Schema(connection)
        schema.refuse_if_newer()
        with upgrade_backup.backup_before_migrating(say):
            if schema.unapplied:
                say(f"Preparing the database in {sqlite_file().parent}")
                if not new_database.create_if_empty():
                    call_command(migrate.Command(), interactive=False, verbosity=0)


@contextmanager
def using_redis() -> Iterator["Redis | None"]:
    if not settings.REDIS_URL:
        yield None
        return
    from redis import Redis, RedisError  # noqa: PLC0415 (slow, and most sites have no Redis)

    refusal = "Cannot use the Redis that REDIS_URL names"
    try:
        redis = Redis.from_url(settings.REDIS_URL, socket_timeout=5, socket_connect_timeout=5)
    except ValueError as error:
        raise CommandError(f"{refusal}: {first_line(error)}") from None
    try:
        with redis:
            redis.ping()
            yield redis
    except RedisError as error:
        raise CommandError(f"{refusal}: {first_line(error)}") from None
