"""Makes consistent backups of an SQLite site, even while it runs.

A backup is a folder with the database, compressed, and the key. It can serve as a data folder.
"""

import gzip
import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from hearts_site.config import data_folder, environment
from hearts_site.storage import temporary_folders

AUTOMATIC, BY_HAND, REPLACED = "auto", "hearts", "replaced"
_STAMP = "%Y%m%d-%H%M%S"
_DATED = re.compile(r"(?P<kind>[a-z]+)-(?P<stamp>\d{8}-\d{6})(-\d{1,3})?")


class Backup(NamedTuple):
    made_at: datetime
    folder: Path


def backups_folder() -> Path:
    return Path(settings.HEARTS_DATA_DIR) / data_folder.BACKUPS


def new_folder(parent: Path, kind: str) -> Path:
    """Return an unused, dated path for a backup."""
    candidate = first = parent / f"{kind}-{timezone.now():{_STAMP}}"
    number = 1
    while os.path.lexists(candidate):
        number += 1
        candidate = first.with_name(f"{first.name}-{number}")
    return candidate


def existing(*kinds: str) -> list[Backup]:
    """Return the site's backups of these kinds, oldest first, dated by their names."""
    found = []
    with suppress(OSError):  # Making the next one will say what is wrong.
        for folder in backups_folder().iterdir():
            if (name := _DATED.fullmatch(folder.name)) and name["kind"] in kinds:
                with suppress(ValueError):
                    made_at = datetime.strptime(name["stamp"], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(made_at, folder))
    return sorted(found)


def back_up(destination: Path, *, replace: bool = False, compress: bool = True) -> None:
    """Copy the database and key to a new private folder, atomically."""
    database = Path(connection.settings_dict["NAME"])
    try:
        destination.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with temporary_folders.draft_folder(destination.parent, temporary_folders.BACKUP) as draft:
            _copy_database(database, draft / database.name)
            if compress:
                _compress(draft / database.name, draft / data_folder.COMPRESSED_DATABASE)
            _copy_key(draft / data_folder.SECRET_KEY)
            if replace:
                shutil.rmtree(destination, ignore_errors=True)
            sync(draft)
            draft.rename(destination)
        sync(destination.parent)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise CommandError(f"Cannot back up {database} to {destination} ({reason}).") from None


def sync(*paths: Path) -> None:
    """Fsync files and folders. Some systems cannot sync a folder, which is ignored."""
    for path in paths:
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        else:
            with suppress(OSError):
                descriptor = os.open(path, os.O_RDONLY)
                try:
                    os.fsync(descriptor)
                finally:
                    os.close(descriptor)


def write_marker(path: Path, text: str) -> None:
    """Write a file that marks an upgrade or restore as unfinished, and sync it to disk.

    It must survive a power cut.
    """
    path.write_text(text, "utf-8", "replace")
    sync(path, path.parent)


def _copy_database(source: Path, target: Path) -> None:
    target.touch(0o600)
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True, timeout=20)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        # In one step, it reads a single snapshot and holds up no writer.
        live.backup(copy)
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged: {' '.join(verdict.split())}")
        # If the file is deleted while the site runs, the next connection makes an empty one.
        if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'games_game'").fetchone():
            raise sqlite3.DatabaseError("the database is empty; see `hearts restore`")


def _compress(source: Path, target: Path) -> None:
    target.touch(0o600)
    # The default level takes several times as long, for a file that is hardly smaller.
    with source.open("rb") as plain, gzip.open(target, "wb", compresslevel=6) as compressed:
        shutil.copyfileobj(plain, compressed)
    sync(target)
    source.unlink()


def _copy_key(target: Path) -> None:
    """Copy the secret key, which guests' sessions need, unless the environment sets it."""
    if environment.text("HEARTS_SECRET_KEY"):
        return
    target.touch(0o600)
    target.write_text(settings.SECRET_KEY, "utf-8")
    sync(target)
