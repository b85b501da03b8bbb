"""An upgrade that is killed goes on at the next start, and loses nothing."""

import json
import tarfile

import pytest

from tests.site.storage.test_data_folder import kill_after
from tests.support.database import Database
from tests.support.server import ROOT, Server, link_static_files
from tests.upgrade.test_reviews import read

pytestmark = pytest.mark.upgrade

ONE_MIGRATION = "django.db.migrations.executor.MigrationExecutor.apply_migration"
REVIEWS = "SELECT id, findings FROM {} WHERE findings IS NOT NULL"


def last_release(parent):
    with tarfile.open(ROOT / "tests/upgrade/releases/5cac21f/backup.tar.xz") as archive:
        archive.extractall(parent, filter="data")
    return parent / "backup"


def query(folder, sql):
    return Database(None, folder / "hearts.sqlite3").query(sql)


def migrations_in(folder):
    return query(folder, "SELECT app, name FROM django_migrations")


def progress(folder):
    """All that the next start goes by."""
    (copy,) = folder.glob("backups/before-*")
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    databases = [(migrations_in(each), query(each, schema)) for each in (folder, copy)]
    return copy.name, (folder / "unfinished-upgrade").read_text("utf-8"), databases


def test_the_copy_from_before_it_is_kept_and_so_is_every_review(tmp_path):
    folder, other = last_release(tmp_path / "serve"), last_release(tmp_path / "migrate")
    before = migrations_in(folder)
    reviews = query(folder, REVIEWS.format("games_analysis"))
    kill_after(ONE_MIGRATION, "serve", "--port=0", data_dir=folder)
    kill_after(ONE_MIGRATION, "migrate", data_dir=other)
    assert migrations_in(folder) != before
    assert progress(other) == progress(folder)  # So finishing one of them stands for both.

    link_static_files(folder)
    with Server(folder, prepared=False) as server:
        (copy,) = folder.glob("backups/before-*")
    assert f"from before this upgrade is in {copy}" in server.log
    assert migrations_in(copy) == before
    assert not (folder / "unfinished-upgrade").exists()

    compressed = query(folder, REVIEWS.format("games_review"))
    assert reviews
    assert {key: read(each) for key, each in compressed} == {
        key: json.loads(each) for key, each in reviews
    }
