from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import Error, connection

from accounts.models import User
from games.models import Game
from hearts_site.storage import other_servers, preparation, transfer
from hearts_site.storage.schema import Schema


class Command(BaseCommand):
    help = (
        "Copy the SQLite site in the data folder to the empty PostgreSQL database that "
        "DATABASE_URL names, and compare every row. The SQLite file is left as it is."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to copy the site to.")
        database = preparation.sqlite_file()
        if not database.exists():
            raise preparation.no_site_error()
        other_servers.lock_sqlite(database, f"A server is using {database}. Stop it first.")
        with preparation.using_database():
            try:
                self.check_source(database)
                self.prepare_target()
                transfer.copy_all(self.report)
            except Error as error:
                raise CommandError(f"Nothing was copied: {preparation.first_line(error)}") from None
        self.stdout.write("Every row matches. Keep DATABASE_URL set, and start the servers.")

    def check_source(self, database: Path) -> None:
        schema = Schema(transfer.open_source(database))
        schema.refuse_if_newer()
        if schema.unapplied:
            raise CommandError(
                f"{database} is not up to date. Run `hearts serve` once without DATABASE_URL."
            )

    def prepare_target(self) -> None:
        Schema(connection).refuse_if_newer()
        call_command("migrate", interactive=False, verbosity=0)
        if User.objects.exists() or Game.objects.exists():
            raise CommandError(
                "The PostgreSQL database already has players or games. Name an empty one."
            )

    def report(self, model: transfer.Model, rows: int) -> None:
        if rows:
            self.stdout.write(f"{rows:>12,}  {model._meta.db_table}")
