"""`hearts restore`, with real servers and the backups that they make."""

import sqlite3
import tarfile
from contextlib import closing
from shutil import copytree

import pytest

from tests.cluster.steps import eventually
from tests.support.client import Visitor
from tests.support.server import ROOT, Server, hearts

pytestmark = pytest.mark.upgrade


def refusal(server, folder):
    result = hearts("restore", folder, data_dir=server.data_dir)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    return line


def tokens(server):
    return {token for (token,) in server.db.query("SELECT token FROM games_game")}


def test_an_automatic_backup_is_restored_after_a_crash_and_that_is_undone(tmp_path):
    backups = tmp_path / "backups"
    with Server(tmp_path, {"HEARTS_BACKUP_HOURS": "0.0003"}) as server:
        first = Visitor(server).press("/play/")
        earlier = set(backups.glob("auto-*"))
        eventually(lambda: len(set(backups.glob("auto-*")) - earlier) > 1)
        backup = copytree(max(backups.glob("auto-*")), backups / "chosen")
        assert "Stop it first" in refusal(server, backup)
        second = Visitor(server).press("/play/")
        server.kill()  # The second game is left in SQLite's log.
    cut = copytree(backup, tmp_path / "cut") / "hearts.sqlite3.gz"
    cut.write_bytes(cut.read_bytes()[:-100])
    assert "damaged" in refusal(server, cut)
    assert "damaged" in hearts("verify", data_dir=cut.parent).stderr
    assert tokens(server) == {first, second}
    (tmp_path / "running-at").write_text("2030-01-01T00:00:00.000000+00:00")
    said = server.run("restore", "chosen")
    assert not (tmp_path / "running-at").exists()  # Or the time since the backup would be charged.
    assert tokens(server) == {first}
    (kept,) = backups.glob("replaced-*")
    assert str(kept) in said
    assert f"The latest in {backups} is {kept.name}" in refusal(server, "replaced-")
    server.run("restore", f"backups/{kept.name}")
    assert tokens(server) == {first, second}


def test_the_first_releases_backup_replaces_a_ruined_site_and_bad_ones_do_not(tmp_path):
    with tarfile.open(ROOT / "tests/upgrade/releases/346c4b0/backup.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    good, server = tmp_path / "backup", Server(tmp_path / "site")
    server.database.write_bytes(b"ruined")

    bad = copytree(good, tmp_path / "bad") / "hearts.sqlite3"
    whole = bad.read_bytes()
    with closing(sqlite3.connect(bad)) as newer, newer:
        newer.execute("INSERT INTO django_migrations VALUES (999, 'games', '9999_x', '2030-01-01')")
    assert "newer version" in refusal(server, bad.parent)
    for content, cause in [(whole[: len(whole) // 2], "damaged"), (b"", "not the database")]:
        bad.write_bytes(content)
        assert cause in refusal(server, bad.parent)
    assert "is not a backup" in refusal(server, tmp_path)
    assert server.database.read_bytes() == b"ruined"

    server.run("restore", good)
    (kept,) = server.data_dir.glob("backups/replaced-*/hearts.sqlite3")
    assert kept.read_bytes() == b"ruined"
    assert (server.data_dir / "secret-key").read_text() == (good / "secret-key").read_text()
    with server:
        visitor = Visitor(server)
        visitor.get(f"/games/{min(tokens(server))}/")
        assert visitor.status == 200
