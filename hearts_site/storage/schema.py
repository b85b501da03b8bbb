"""A comparison of the database's applied migrations with this version's."""

from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor


class Schema:
    def __init__(self, connection: BaseDatabaseWrapper) -> None:
        executor = MigrationExecutor(connection)
        loader = executor.loader
        known = set(loader.disk_migrations)
        known.update(old for each in loader.disk_migrations.values() for old in each.replaces)
        plan = executor.migration_plan(loader.graph.leaf_nodes())
        self.is_empty = not loader.applied_migrations
        self.unapplied = [str(migration) for migration, _ in plan]
        self.unknown = sorted(".".join(key) for key in set(loader.applied_migrations) - known)

    def refuse_if_newer(self) -> None:
        if self.unknown:
            raise CommandError(
                f"The database is from a newer version of Hearts: it has the migration "
                f"{self.unknown[-1]}. Install that version, or restore a backup from before it."
            )
