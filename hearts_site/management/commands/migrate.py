from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from hearts_site.storage import new_database, preparation, upgrade_backup


class Command(migrate.Command):
    help = "Update the database's schema. On SQLite, keep a copy of the site first."

    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
        elif connection.vendor == "sqlite":
            preparation.check_sqlite_files()
            with upgrade_backup.backup_before_migrating(self.stdout.write):
                self.create_or_migrate(*args, **options)
        else:
            self.create_or_migrate(*args, **options)

    def create_or_migrate(self, *args: Any, **options: Any) -> None:
        is_plain = not (options["app_label"] or options["fake"] or options["prune"])
        if not (is_plain and new_database.create_if_empty()):
            super().handle(*args, **options)
        elif options["verbosity"]:
            self.stdout.write("Created the tables of a new site.")
