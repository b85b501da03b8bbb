from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from hearts_site.storage import preparation, upgrade_backup


class Command(migrate.Command):
    help = "Update the database's schema. On SQLite, keep a copy of the site first."

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "sqlite" or options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        preparation.check_sqlite_files()
        with upgrade_backup.backup_before_migrating(self.stdout.write):
            super().handle(*args, **options)
