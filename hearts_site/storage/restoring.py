"""Restoring an SQLite site from a backup, which is checked before anything changes."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import Error

from games.live.jobs import uptime
from hearts_site.config import data_folder
from hearts_site.config.environment import SHORTEST_SECRET_KEY
from hearts_site.storage import backups, other_servers, preparation, temporary_folders, transfer
from hearts_site.storage.schema import Schema


def restore(folder: Path) -> Path | None:
    """Restore this backup. Return the folder that now holds the replaced site, if any."""
    database = preparation.sqlite_file().resolve()
    running = f"A server is using {database}. Stop it first; nothing was changed."
    try:
        source = _database_in(folder)
        if source.resolve() == database:
            raise CommandError(f"{folder} is the site itself. Name a backup of it.")
        with (
            other_servers.lock_sqlite(database, running) as lock,
            temporary_folders.draft_folder(database.parent, temporary_folders.RESTORE) as drafts,
        ):
            draft = drafts / preparation.sqlite_file().name
            if fault := _copy_backup(source, draft) or _find_fault(draft):
                raise CommandError(
                    f"The backup in {folder} cannot be used: {fault}. Nothing was changed."
                )
            kept = _back_up_current(database)
            _match_owner(Path(lock.name), *draft.parent.iterdir())
            # The database and the key cannot be replaced in one step.
            marker = settings.HEARTS_DATA_DIR / data_folder.RESTORING
            backups.write_marker(marker, str(folder))
            uptime.time_file().unlink(missing_ok=True)  # The backup's clocks stopped earlier.
            _put_in_place(draft, database)
            marker.with_name(data_folder.UPGRADING).unlink(missing_ok=True)
            marker.unlink()
    except OSError as error:
        where = f": {error.filename}" if error.filename else ""
        raise CommandError(f"Cannot restore {folder} ({error.strerror}{where}).") from None
    return kept


def _key_file() -> Path:
    return Path(settings.HEARTS_DATA_DIR) / data_folder.SECRET_KEY


def _database_in(folder: Path) -> Path:
    name = preparation.sqlite_file().name
    for file in (folder / name, folder / data_folder.COMPRESSED_DATABASE):
        if file.is_file():
            return file
    inside = data_folder.backups_in(folder)
    hint = f" Name one of those inside it, such as {inside[-1]}" if inside else ""
    raise CommandError(f"{folder} is not a backup: it has no {name}, compressed or not.{hint}")


def _copy_backup(source: Path, draft: Path) -> str:
    """Copy a backup's database and key. Return its fault if it cannot be decompressed."""
    plain = source.with_name(draft.name)
    _copy_site(plain, source.with_name(data_folder.SECRET_KEY), draft)
    if source != plain:
        try:
            data_folder.decompress(source, draft)
        except data_folder.GZIP_ERRORS as error:
            return f"it is damaged ({error})"
    return ""


def _copy_site(database: Path, key: Path, target: Path) -> None:
    """Copy a database's files and the secret key as plain files.

    SQLite does not open them, since they may be damaged or read-only.
    """
    pairs = [
        *zip(data_folder.database_parts(database), data_folder.database_parts(target), strict=True)
    ]
    for source, copy in [*pairs, (key, target.with_name(data_folder.SECRET_KEY))]:
        if source.exists():
            copy.touch(0o600)
            shutil.copyfile(source, copy)
            backups.sync(copy)


def _find_fault(draft: Path) -> str:
    key = draft.with_name(data_folder.SECRET_KEY)
    if key.exists() and len(key.read_text("utf-8", "replace").strip()) < SHORTEST_SECRET_KEY:
        return f"its {data_folder.SECRET_KEY} is cut short"
    try:
        # Closing it also moves what its log holds into the file.
        with closing(sqlite3.connect(draft)) as copy:
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            return f"it is damaged ({' '.join(verdict.split())})"
        with closing(transfer.open_source(draft)) as connection:
            if "games_game" not in connection.introspection.table_names():
                return "it is not the database of a Hearts site"
            unknown = Schema(connection).unknown
    except (sqlite3.Error, Error) as error:
        return f"it is damaged ({error})"
    return f"it is from a newer version, with the migration {unknown[-1]}" if unknown else ""


def _back_up_current(database: Path) -> Path | None:
    if not database.exists():
        return None
    parent = backups.backups_folder()
    parent.mkdir(mode=0o700, exist_ok=True)
    kept = backups.new_folder(parent, backups.REPLACED)
    with temporary_folders.draft_folder(parent, temporary_folders.BACKUP) as draft:
        _copy_site(database, _key_file(), draft / preparation.sqlite_file().name)
        _match_owner(parent, draft, *draft.iterdir())
        backups.sync(draft)
        draft.rename(kept)
    backups.sync(parent)
    return kept


def _put_in_place(draft: Path, database: Path) -> None:
    # The old log goes first: SQLite would play it into the new file.
    for leftover in data_folder.database_parts(database)[1:]:
        leftover.unlink(missing_ok=True)
    backups.sync(database.parent)
    draft.replace(database)
    if (key := draft.with_name(data_folder.SECRET_KEY)).exists():
        shutil.move(key, _key_file())
    backups.sync(database.parent, _key_file().parent)


def _match_owner(*paths: Path) -> None:
    """When run as root, give the files to the data folder's owner."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = Path(settings.HEARTS_DATA_DIR).stat()
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
