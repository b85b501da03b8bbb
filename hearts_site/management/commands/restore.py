import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from hearts_site.config import data_folder, environment
from hearts_site.storage import backups, preparation, restoring


class Command(BaseCommand):
    help = "Check a backup, and put it in the place of a stopped SQLite site, which is kept."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", type=Path, help="the backup's folder, or only its name if it is in backups/"
        )

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: restore it with pg_restore.")
        folder = _find_backup(folder)
        kept = restoring.restore(folder)
        if kept:
            self.stdout.write(f"The site as it was is kept in {kept}")
        self.stdout.write(f"Restored {folder} to {settings.HEARTS_DATA_DIR}. Start the server.")
        self.warn_of_key(folder / data_folder.SECRET_KEY)

    def warn_of_key(self, key: Path) -> None:
        cost = "or everyone is signed out and guests lose their games"
        if not environment.text("HEARTS_SECRET_KEY"):
            if not key.exists():
                self.stderr.write(f"It has no key. Set HEARTS_SECRET_KEY as it was then, {cost}.")
        elif key.exists() and key.read_text("utf-8", "replace").strip() != settings.SECRET_KEY:
            self.stderr.write(f"HEARTS_SECRET_KEY is not the backup's key. Unset it, {cost}.")


def _find_backup(typed: Path) -> Path:
    databases = (preparation.sqlite_file().name, data_folder.COMPRESSED_DATABASE)
    folder = typed.parent if typed.name in databases else typed
    kept = backups.backups_folder()
    places = [folder.expanduser().absolute(), kept / folder, kept.parent / folder]
    if found := next(filter(os.path.isdir, places), None):
        return found
    there = sorted(filter(Path.is_dir, kept.glob("[!.]*")), key=lambda each: each.stat().st_mtime)
    hint = f" The latest in {kept} is {there[-1].name}." if there else ""
    raise CommandError(f"There is no folder {places[0]}.{hint}")
