"""A pytest plugin that makes Django's test database quick to create and to empty."""

import shutil

import pytest
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction
from django.test import TransactionTestCase

from tests.support.server import migrated_database

DATABASE_FIXTURES = {"db", "transactional_db", "server", "start_server"}


def pytest_addoption(parser):
    parser.addoption(
        "--database-only",
        action="store_true",
        help="run only the tests that use the database and no browser",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        config.hook.pytest_deselected(items=[item for item in items if not _is_wanted(item)])
        items[:] = filter(_is_wanted, items)


def _is_wanted(item):
    uses_database = item.get_closest_marker("django_db") or DATABASE_FIXTURES & {*item.fixturenames}
    return uses_database and "browser" not in item.fixturenames


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix):
    """Start from a copy of a migrated database, so that there is nothing left to migrate."""
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        shutil.copy(migrated_database(), database["TEST"]["NAME"])
    else:
        database["TEST"]["TEMPLATE"] = database["NAME"]


@pytest.fixture(scope="session")
def django_db_keepdb():
    """Or Django would delete the copy. It lies in a scratch folder, which is removed at exit."""
    return connection.vendor == "sqlite"


@pytest.fixture(scope="session", autouse=True)
def _quick_flush():
    """After each test that commits, Django would empty every table and then create all the
    permissions again, which takes longer than most tests."""

    def delete_rows(test_case):
        made_by_migrating = (ContentType, Permission, Group, Group.permissions.through)
        kept = {model._meta.db_table for model in made_by_migrating}
        tables = set(connection.introspection.django_table_names()) - kept
        with transaction.atomic(), connection.cursor() as cursor:
            for table in tables:
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", delete_rows)
        yield
