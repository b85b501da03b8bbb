"""A consistent copy of an SQLite site, which may be running. The copy is itself a data folder."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from hearts_site import environment


def backups_folder() -> Path:
    return Path(settings.HEARTS_DATA_DIR) / "backups"


def back_up(destination: Path, *, replace: bool = False) -> None:
    """The folder appears whole or not at all, and only its owner can read it."""
    database = Path(connection.settings_dict["NAME"])
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".backup-") as scratch:
            draft = Path(scratch) / "draft"
            draft.mkdir(mode=0o700)
            _copy_database(database, draft / database.name)
            _copy_key(draft / environment.SECRET_KEY_FILE)
            if replace:
                shutil.rmtree(destination, ignore_errors=True)
            draft.rename(destination)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise CommandError(f"Cannot back up {database} to {destination} ({reason}).") from None


def _copy_database(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True, timeout=20)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        # In one step, it reads a single snapshot and holds up no writer.
        live.backup(copy)
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged: {' '.join(verdict.split())}")


def _copy_key(target: Path) -> None:
    """Guests would lose their games without it. A key set by its host is theirs to keep."""
    if environment.text("HEARTS_SECRET_KEY"):
        return
    target.touch(0o600)
    with target.open("w") as file:
        file.write(settings.SECRET_KEY)
        file.flush()
        os.fsync(file.fileno())
