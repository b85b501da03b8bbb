"""The data folder's files and permissions. It avoids Django's settings, which create the folder."""

import gzip
import os
import shutil
import stat
import zlib
from contextlib import suppress
from pathlib import Path

from django.core.files import locks

DATABASE = "hearts.sqlite3"
COMPRESSED_DATABASE = f"{DATABASE}.gz"  # Only in a backup.
SECRET_KEY = "secret-key"  # noqa: S105
BACKUPS = "backups"
# Tells a folder that has lost its database from a new one, even if it has no backups.
SERVED = "site.stamp"
# Each of these exists only while its work is unfinished, and names a backup.
UPGRADING = "unfinished-upgrade"
RESTORING = "unfinished-restore"

GZIP_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error)


def database_parts(database: Path) -> list[Path]:
    """Return the paths of an SQLite database, its write-ahead log, and that log's index.

    The log may hold the latest moves.
    """
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm")]


def has_database(folder: Path) -> bool:
    try:
        return (folder / DATABASE).stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return (folder / COMPRESSED_DATABASE).exists()
    except OSError:  # Using the folder will report the real cause.
        return True


def decompress(source: Path, target: Path) -> None:
    """Write a backup's database to a private file. Damage raises one of `GZIP_ERRORS`."""
    target.touch(0o600)
    with gzip.open(source) as compressed, target.open("wb") as plain:
        shutil.copyfileobj(compressed, plain)
        plain.flush()
        os.fsync(plain.fileno())


def decompress_in_place(folder: Path) -> None:
    """If the folder is a compressed backup, turn it into an ordinary data folder."""
    source, database = folder / COMPRESSED_DATABASE, folder / DATABASE
    if database.exists() or not source.exists():
        return
    with source.open("r+b") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not database.exists():
            decompress(source, draft := database.with_suffix(".draft"))
            draft.replace(database)
    source.unlink(missing_ok=True)


def has_held_a_site(folder: Path) -> bool:
    return (folder / SERVED).exists() or bool(backups_in(folder / BACKUPS))


def no_database_message(folder: Path) -> str:
    if not has_held_a_site(folder):
        return (
            f"There is no site in {folder}. Is HEARTS_DATA_DIR right? "
            "`hearts serve` or `hearts createsuperuser` starts a new one."
        )
    backups = backups_in(folder / BACKUPS)
    cure = (
        f"`hearts restore {backups[-1].name}` brings back the latest backup"
        if backups
        else "`hearts restore FOLDER` brings back a backup"
    )
    return (
        f"{folder} has held a site, but its {DATABASE} is missing or empty. {cure}. "
        "If the site is on PostgreSQL, set DATABASE_URL. "
        "For a new site, set HEARTS_DATA_DIR to another folder."
    )


def make_private(folder: Path) -> None:
    """Set file permissions so that only the owner can read the database, secret key and backups."""
    paths = [folder / BACKUPS]
    for site in (folder, *backups_in(folder / BACKUPS)):
        paths += [*database_parts(site / DATABASE), site / COMPRESSED_DATABASE, site / SECRET_KEY]
    for path in paths:
        # It may be missing, another user's, or on a file system without permissions.
        with suppress(OSError):
            if (mode := stat.S_IMODE(path.stat().st_mode)) & ~stat.S_IRWXU:
                path.chmod(mode & stat.S_IRWXU)


def backups_in(parent: Path) -> list[Path]:
    """Return the folders in `parent` that hold a database, the oldest first."""
    databases = [
        file for name in (DATABASE, COMPRESSED_DATABASE) for file in parent.glob(f"[!.]*/{name}")
    ]
    return [file.parent for file in sorted(databases, key=lambda file: file.stat().st_mtime)]
