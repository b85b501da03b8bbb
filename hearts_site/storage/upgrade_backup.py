"""The copy of an SQLite site that is made before it is migrated."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

from hearts_site.config import data_folder
from hearts_site.storage import backups
from hearts_site.storage.schema import Schema


@contextmanager
def backup_before_migrating(say: Callable[[str], None]) -> Iterator[None]:
    """A context manager that backs the site up before migrations are run inside it.

    If an interrupted upgrade is run again, the backup from its first attempt is kept.
    """
    marker = settings.HEARTS_DATA_DIR / data_folder.UPGRADING
    schema = Schema(connection)
    has_site = "games_game" in connection.introspection.table_names()
    if schema.unapplied and has_site:
        # Named for the migration, so that one that keeps failing does not fill the disk.
        copy = backups.backups_folder() / f"before-{schema.unapplied[0]}"
        first = marker.read_text("utf-8").strip() if marker.exists() else ""
        # A migration can be killed after its changes are committed, but before it is recorded.
        if not first or (first == copy.name and _has_same_tables(copy)):
            # The version that a host would go back to may not read a compressed one.
            backups.back_up(copy, replace=True, compress=False)
            backups.write_marker(marker, copy.name)
        else:
            copy = copy.with_name(first)
            say("Continuing an upgrade that was interrupted.")
        if copy.exists():
            say(f"A copy of the site from before this upgrade is in {copy}")
    yield
    if marker.exists() and not Schema(connection).unapplied:
        marker.unlink()


def _has_same_tables(copy: Path) -> bool:
    if not data_folder.has_database(copy):
        return True
    query = "SELECT name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY name"
    with closing(sqlite3.connect(copy / data_folder.DATABASE)) as old, connection.cursor() as new:
        new.execute(query)
        return old.execute(query).fetchall() == list(new.fetchall())
