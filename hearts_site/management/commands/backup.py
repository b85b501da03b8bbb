from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from hearts_site.config import environment
from hearts_site.storage import backups, preparation


class Command(BaseCommand):
    help = "Copy an SQLite site, running or not, to a new folder, with its database compressed."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder",
            nargs="?",
            type=Path,
            help="where to make the dated copy (default: backups/ in the data folder)",
        )

    def handle(self, *args: Any, folder: Path | None, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: back it up with pg_dump.")
        if preparation.is_new():
            raise preparation.no_site_error()
        preparation.check_sqlite_files()
        parent = (folder or backups.backups_folder()).expanduser().absolute()
        destination = backups.new_folder(parent, backups.BY_HAND)
        backups.back_up(destination)
        self.stdout.write(str(destination))
        with preparation.using_database():
            preparation.warn_if_unused(self.stderr.write)
        if environment.text("HEARTS_SECRET_KEY"):
            self.stderr.write("The copy does not hold HEARTS_SECRET_KEY. Keep that safe as well.")
