"""A new database is made from the models, and is the one that the migrations lead to."""

import shutil

import pytest
from django.db.utils import ConnectionHandler

from tests.support.database import Database
from tests.support.server import hearts, migrated_database

pytestmark = pytest.mark.upgrade

GRANTS = """
    SELECT g.name, p.codename FROM auth_group g, auth_group_permissions link, auth_permission p
    WHERE link.group_id = g.id AND link.permission_id = p.id
"""


def contents(file):
    """All but the order of columns and the names that Django makes up for indexes."""
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connection, query = (
        ConnectionHandler({"default": settings})["default"],
        Database(None, file).query,
    )
    found = {"grants": {*query(GRANTS)}}
    found["migrations"] = sorted(query("SELECT app, name FROM django_migrations"))
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            columns = 'SELECT name, type, "notnull", dflt_value, pk FROM pragma_table_info(?)'
            constraints = connection.introspection.get_constraints(cursor, table).values()
            found[table] = (
                sorted(query(columns, table)),
                sorted(map(str, constraints)),
                bool(query(f"SELECT 1 FROM {table}")),
            )
    connection.close()
    return found


def test_the_migrations_lead_to_the_tables_and_rows_of_a_new_site(tmp_path, django_db_blocker):
    for target in (["contenttypes"], []):  # With one table in it, a database is migrated.
        result = hearts("migrate", "--skip-checks", *target, data_dir=tmp_path)
        assert result.returncode == 0, result.stderr
    assert "Applying games.0001_initial" in result.stdout
    with django_db_blocker.unblock():
        new = contents(shutil.copy(migrated_database(), tmp_path / "new.sqlite3"))
        assert new == contents(tmp_path / "hearts.sqlite3")
    assert ("Moderators", "mute_user") in new["grants"]
