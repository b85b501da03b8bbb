"""Creation of a new database straight from the models, which is far quicker than migrating.

`tests/upgrade/test_new_database.py` checks that the migrations lead to the same tables and rows.
"""

from importlib import import_module

from django.apps import apps
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def create_if_empty() -> bool:
    """Create every table in one transaction, and return whether the database had none."""
    if connection.introspection.table_names():
        return False
    applied = MigrationRecorder.Migration
    with connection.schema_editor() as editor:
        for model in apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        editor.create_model(applied)
        migrations = sorted(MigrationLoader(None).disk_migrations)
        applied.objects.bulk_create(applied(app=app, name=name) for app, name in migrations)
        emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)
        # The one migration that gives a new site rows.
        moderators = import_module("accounts.migrations.0002_private_site_and_moderators")
        moderators.add_moderators(apps, editor)
    return True
