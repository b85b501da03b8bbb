"""The data folder's files and permissions. It avoids Django's settings, which create the folder."""

import stat
from contextlib import suppress
from pathlib import Path

DATABASE = "hearts.sqlite3"
SECRET_KEY = "secret-key"  # noqa: S105
BACKUPS = "backups"
# Tells a folder that has lost its database from a new one, even if it has no backups.
SERVED = "site.stamp"
# Each of these exists only while its work is unfinished, and names a backup.
UPGRADING = "unfinished-upgrade"
RESTORING = "unfinished-restore"


def database_parts(database: Path) -> list[Path]:
    """Return the paths of an SQLite database, its write-ahead log, and that log's index.

    The log may hold the latest moves.
    """
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm")]


def has_database(folder: Path) -> bool:
    try:
        return (folder / DATABASE).stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:  # Using the folder will report the real cause.
        return True


def has_held_a_site(folder: Path) -> bool:
    return (folder / SERVED).exists() or bool(_backups(folder))


def no_database_message(folder: Path) -> str:
    if not has_held_a_site(folder):
        return (
            f"There is no site in {folder}. Is HEARTS_DATA_DIR right? "
            "`hearts serve` or `hearts createsuperuser` starts a new one."
        )
    backups = _backups(folder)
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
    for site in (folder, *_backups(folder)):
        paths += [*database_parts(site / DATABASE), site / SECRET_KEY]
    for path in paths:
        # It may be missing, another user's, or on a file system without permissions.
        with suppress(OSError):
            if (mode := stat.S_IMODE(path.stat().st_mode)) & ~stat.S_IRWXU:
                path.chmod(mode & stat.S_IRWXU)


def _backups(folder: Path) -> list[Path]:
    """Return the backups' folders, the oldest first."""
    databases = (folder / BACKUPS).glob(f"[!.]*/{DATABASE}")
    return [file.parent for file in sorted(databases, key=lambda file: file.stat().st_mtime)]
