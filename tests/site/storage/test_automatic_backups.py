"""When a site backs itself up, what it deletes, and what its administrator is told."""

import gzip
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from hearts_site.storage import temporary_folders
from hearts_site.storage.automatic_backups import Schedule, schedule
from hearts_site.storage.preparation import sqlite_file


@pytest.fixture
def folder(transactional_db, settings, tmp_path, monkeypatch):
    settings.HEARTS_DATA_DIR, settings.HEARTS_BACKUP_KEEP = tmp_path, 2
    monkeypatch.setattr(schedule, "failure", None)
    User.objects.create_user("Bob")
    return tmp_path / "backups"


@pytest.fixture
def wait(monkeypatch):
    def later(**span):
        then = timezone.now() + timedelta(**span)
        monkeypatch.setattr(timezone, "now", lambda: then)

    return later


def names(folder):
    return {each.name for each in folder.iterdir()}


def test_one_is_made_when_due_however_often_the_server_starts(folder, wait, settings):
    User.objects.all().delete()
    Schedule().back_up_if_due()
    assert not folder.exists()  # Nobody has used the site yet.

    User.objects.create_user("Ann")
    for hours, expected in [(0, 1), (0.1, 1), (23.8, 1), (0.2, 2), (1, 2)]:
        wait(hours=hours)
        Schedule().back_up_if_due()
        assert len(names(folder)) == expected
    plain = folder.with_name("plain")
    plain.write_bytes(gzip.decompress(next(folder.glob("auto-*/hearts.sqlite3.gz")).read_bytes()))
    with closing(sqlite3.connect(plain)) as copy:
        assert copy.execute("SELECT username FROM accounts_user").fetchall() == [("Ann",)]

    before, settings.HEARTS_BACKUP_HOURS = names(folder), 0
    wait(days=9)
    Schedule().back_up_if_due()
    assert names(folder) == before


def test_only_its_own_old_backups_are_deleted(folder):
    theirs = {"hearts-20200101-000000", "replaced-20200101-000000", "before-games.0002"}
    theirs |= {"auto-mine", "auto-20200101-000000-keep", "auto-20200101-000000", ".backup-mine"}
    stale = {"auto-20200102-000000", "auto-20200103-000000", ".backup-k1lled_0"}
    for name in theirs | stale | {"auto-20200104-000000"}:
        (folder / name).mkdir(parents=True)
    (folder / "auto-20200101-000000" / "hearts-20200101-000001").mkdir()
    (folder / "auto-20200102-000000" / sqlite_file().name).touch()
    (folder / "auto-20200103-000000" / "hearts.sqlite3.gz").touch()
    with temporary_folders.draft_folder(folder, temporary_folders.BACKUP) as under_way:
        schedule.back_up_if_due()
        assert under_way.exists()
    assert names(folder) == theirs | {"auto-20200104-000000", schedule.report().latest.folder.name}


def test_a_clock_that_was_wrong_neither_stops_backups_nor_costs_the_new_one(folder, settings):
    settings.HEARTS_BACKUP_KEEP = 1
    (folder / "auto-29990101-000000").mkdir(parents=True)
    schedule.back_up_if_due()
    (kept,) = folder.iterdir()
    assert (kept / "secret-key").read_text() == settings.SECRET_KEY


def test_the_overview_warns_of_a_failure_until_a_backup_is_made(folder, wait, client):
    client.force_login(User.objects.create_superuser("Ann"))
    assert "<b>No</b> backup yet" in client.get("/admin/").text
    folder.touch()
    schedule.back_up_if_due()
    folder.unlink()
    schedule.back_up_if_due()
    page = client.get("/admin/").text
    assert "The automatic backup failed" in page
    assert str(folder) in page

    wait(minutes=10)
    schedule.back_up_if_due()
    page = client.get("/admin/").text
    (made,) = names(folder)
    assert made in page
    assert "backup failed" not in page
