"""A data folder after a deletion or a kill, and who can read its files."""

import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError
from django.db import connection

from hearts_site.storage import backups
from tests.support.server import (
    PATIENCE,
    ROOT,
    Server,
    copy_prepared_data,
    environment,
    hearts,
)

# Runs a command, and kills it as soon as the named function has returned for the first time.
KILL_AFTER = """
import os, pkgutil, signal, sys, django
from hearts_site import cli
os.environ["DJANGO_SETTINGS_MODULE"] = "hearts_site.settings"
django.setup()
owner, name = sys.argv.pop(1).rsplit(".", 1)
real = getattr(owner := pkgutil.resolve_name(owner), name)
setattr(owner, name, lambda *a, **k: (real(*a, **k), os.kill(os.getpid(), signal.SIGKILL)))
cli.main()
"""


def kill_after(function, *command, data_dir):
    arguments = [sys.executable, "-c", KILL_AFTER, function, *map(str, command)]
    ended = subprocess.run(
        arguments, env=environment(data_dir), cwd=ROOT, timeout=PATIENCE, check=False
    )
    assert ended.returncode == -signal.SIGKILL


def refusal(*command, data_dir):
    result = hearts(*command, data_dir=data_dir)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


@pytest.fixture
def site(tmp_path):
    """On SQLite, wherever the other tests run."""
    copy_prepared_data(tmp_path)
    return Server(tmp_path, prepared=False)


def test_a_deleted_database_is_not_replaced_by_an_empty_one(site):
    site.database.unlink()
    assert "`hearts restore FOLDER`" in refusal("serve", "--port=0", data_dir=site.data_dir)
    assert not site.database.exists()


@pytest.mark.slow
def test_a_lost_database_is_known_by_its_backups_and_restored(site):
    backup = Path(site.run("backup").strip())
    (site.data_dir / "site.stamp").unlink()  # Earlier releases wrote none.
    site.database.write_bytes(b"")
    for command in ("serve --port=0", "migrate", "createsuperuser", "backup", "verify"):
        line = refusal(*command.split(), data_dir=site.data_dir)
        assert f"`hearts restore {backup.name}`" in line
    site.run("restore", backup.name)
    assert "no faults" in site.run("verify")


def test_a_database_emptied_under_a_running_site_is_not_backed_up(tmp_path, monkeypatch):
    (emptied := tmp_path / "hearts.sqlite3").touch()
    monkeypatch.setitem(connection.settings_dict, "NAME", emptied)
    with pytest.raises(CommandError, match="the database is empty"):
        backups.back_up(tmp_path / "backups" / "new")
    assert not list((tmp_path / "backups").iterdir())


def test_only_their_owner_can_read_the_files_of_an_existing_site(site):
    old = Path(site.run("backup").strip())
    assert stat.S_IMODE((old / "hearts.sqlite3.gz").stat().st_mode) == 0o600
    for path in (site.database, site.data_dir / "secret-key", old.parent, *old.iterdir()):
        path.chmod(0o755)
    with site:
        files = [*site.data_dir.glob("hearts.sqlite3*"), site.data_dir / "secret-key"]
        files += [old.parent, *old.iterdir()]
        assert [path for path in files if path.stat().st_mode & 0o077] == []


@pytest.mark.upgrade
def test_a_killed_restore_leaves_no_hidden_copy_and_no_half_restored_site(site):
    def hidden():
        return [*site.data_dir.glob(".*/*/secret-key"), *site.data_dir.glob("backups/.*")]

    backup = site.run("backup").strip()
    kill_after(
        "hearts_site.storage.restoring._match_owner", "restore", backup, data_dir=site.data_dir
    )
    assert len(hidden()) == 2
    with site:
        assert not [path for path in hidden() if ".restore-" in str(path)]
    assert not hidden()

    kill_after("pathlib.Path.replace", "restore", backup, data_dir=site.data_dir)
    assert f"`hearts restore {backup}` again" in refusal(
        "serve", "--port=0", data_dir=site.data_dir
    )
    site.run("restore", backup)
    assert not hidden()
    site.run("migrate")
