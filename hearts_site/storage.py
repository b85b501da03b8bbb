"""Getting the database and Redis ready for use. Whatever is wrong gets one line."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error, connection

from hearts_site import backups, company
from hearts_site.schema import Schema

if TYPE_CHECKING:
    from redis import Redis


def prepare(say: Callable[[str], None]) -> None:
    """Migrate SQLite. PostgreSQL is shared, so its host chooses the moment."""
    with _redis() as redis:
        if connection.vendor == "sqlite":
            _prepare_sqlite(Path(connection.settings_dict["NAME"]), say)
            return
        company.wear_badge(redis)
        with using_database():
            require_current_schema()
            company.check_other_servers(redis)


@contextmanager
def using_database() -> Iterator[None]:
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


def require_current_schema() -> None:
    schema = Schema(connection)
    schema.refuse_if_newer()
    if schema.unapplied:
        raise CommandError("The database is not up to date: run `hearts migrate` first.")


def existing_sqlite_file() -> Path:
    """Connecting would create an empty one, and so hide a mistyped folder."""
    database = Path(settings.HEARTS_DATA_DIR) / "hearts.sqlite3"
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
    if not database.exists():
        raise CommandError(f"There is no site in {database.parent}. Is HEARTS_DATA_DIR right?")
    return database


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


def _prepare_sqlite(database: Path, say: Callable[[str], None]) -> None:
    company.hold_sqlite(
        database,
        f"Another server is using {database}, and two would not hear of each other's moves. "
        "Stop it, or set HEARTS_DATA_DIR to another folder. Sharing needs PostgreSQL and Redis.",
    )
    with using_database():
        schema = Schema(connection)
        schema.refuse_if_newer()
        if not schema.unapplied:
            return
        if not schema.is_empty:
            # Named for the migration, so that one that keeps failing does not fill the disk.
            copy = backups.backups_folder() / f"before-{schema.unapplied[0]}"
            backups.back_up(copy, replace=True)
            say(f"A copy of the site from before this upgrade is in {copy}")
        say(f"Preparing the database in {database.parent}")
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _redis() -> Iterator["Redis | None"]:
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
