"""What a host relies on once the site is up: backups, upgrades, health, metrics and logs."""

import logging
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from shutil import copy, copytree

import pytest
from django.db import OperationalError, connection
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from games.live.jobs import scheduler
from games.live.sockets import admission
from games.live.sockets.base import Closed
from hearts_site.backends.logs import RedactingFormatter
from tests.support.client import Visitor
from tests.support.cluster.nginx import SITE_FILE
from tests.support.server import ROOT, Server, hearts

TOKEN = "only-for-these-tests"


@pytest.mark.slow
def test_a_backup_taken_during_play_is_restored_with_its_guests(server, tmp_path):
    ann = Visitor(server)
    token = ann.press("/play/")
    with ann.at(token) as line, ThreadPoolExecutor() as pool:
        line.play_until(lambda state: state["phase"] == "play")
        before = line.state["version"]
        backup = pool.submit(server.run, "backup", tmp_path)
        line.play_until(lambda state: backup.done() or state["phase"] == "over")
    folder = Path(backup.result().strip())
    assert {file.name for file in folder.iterdir()} == {"hearts.sqlite3.gz", "secret-key"}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700

    copytree(server.data_dir / "static", folder / "static")  # Only to save collecting them.
    copy(server.data_dir / "static.stamp", folder)
    with Server(folder, prepared=False) as restored:
        ann.server = restored
        with ann.at(token) as line:
            assert line.state["seat"] == 0
            assert line.state["version"] >= before
        assert "no faults" in restored.run("verify")


def test_a_backup_that_cannot_be_made_says_why(server, tmp_path):
    (tmp_path / "file").touch()
    blocked = hearts("backup", tmp_path / "file", data_dir=server.data_dir)
    assert (blocked.returncode, len(blocked.stderr.splitlines())) == (1, 1)
    assert "Cannot back up" in blocked.stderr


@pytest.mark.upgrade
def test_serve_keeps_a_copy_before_it_migrates_and_refuses_a_newer_database(tmp_path):
    server = Server(tmp_path)
    server.db.together(
        [
            ("DROP TABLE django_session", ()),
            ("DELETE FROM django_migrations WHERE app = ?", ["sessions"]),
        ]
    )
    with server:
        assert Visitor(server).press("/play/")
    (copy,) = (tmp_path / "backups").iterdir()
    assert str(copy) in server.log
    assert not Server(copy).db.query("SELECT * FROM django_migrations WHERE app = 'sessions'")

    server.db.query(
        "INSERT INTO django_migrations VALUES (999, 'games', '9999_next', '2030-01-01')"
    )
    (line,) = hearts("serve", "--port=0", data_dir=tmp_path).stderr.splitlines()
    assert "from a newer version of Hearts: it has the migration games.9999_next" in line


def test_a_second_server_on_one_sqlite_file_is_refused(server):
    (line,) = hearts("serve", "--port=0", data_dir=server.data_dir).stderr.splitlines()
    assert "Another server is using" in line
    assert "PostgreSQL and Redis" in line


def test_metrics_count_play_and_sigterm_sends_players_to_try_again(start_server):
    server = start_server(HEARTS_METRICS_TOKEN=TOKEN)
    ann = Visitor(server)
    with ann.at(ann.press("/play/")) as line:
        line.play_until(lambda state: state["phase"] == "play" and state["ownTurn"])
        ann.headers = {"Authorization": f"Bearer {TOKEN}x"}
        assert "hearts_" not in ann.get("/metrics")
        assert ann.status == 401
        ann.headers = {"Authorization": f"Bearer {TOKEN}"}
        families = text_string_to_metric_families(ann.get("/metrics"))
        found = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
        assert found["hearts_moves_total",] == 4 + int(line.state["turn"].split(".")[3])
        assert found["hearts_sockets",] == found["hearts_tables", "playing"] == 1
        manual = (ROOT / "docs" / "hosting.md").read_text()
        assert all(f"`{name}`" in manual for name, *_ in found if name.startswith("hearts_"))

        assert server.stop() == 0
        with pytest.raises(ConnectionClosed):
            line.until(lambda _: False)
        assert line.socket.close_code == Closed.TRY_AGAIN
    assert "Traceback" not in server.log


@pytest.mark.django_db
def test_health_follows_the_scheduler_and_the_database(client, monkeypatch):
    def health():
        response = client.get("/healthz")
        return response.status_code, response.text.strip()

    def refuse(*_):
        raise OperationalError("disk I/O error")

    assert health() == (503, "the scheduler is not running")
    running = scheduler.Scheduler.__new__(scheduler.Scheduler)
    monkeypatch.setattr(scheduler, "_running", [running])
    running.polled_at = scheduler.time.monotonic()
    assert health() == (200, "ok")
    with connection.execute_wrapper(refuse):
        assert health() == (503, "the database cannot be reached")
    running.polled_at -= scheduler.HEALTHY_SECONDS
    assert health() == (503, "the scheduler is not running")


@pytest.mark.parametrize(("proxies", "address"), [(0, "10.0.0.1"), (1, "192.0.2.2")])
def test_a_socket_trusts_a_forwarded_address_only_when_told_to(settings, proxies, address):
    settings.HEARTS_PROXIES = proxies
    scope = {"client": ["10.0.0.1", 1], "headers": [(b"x-forwarded-for", b"192.0.2.1, 192.0.2.2")]}
    assert admission.Handshake(scope | {"query_string": b""}).address == address


@pytest.mark.parametrize(
    ("said", "secret"),
    [
        ("Seat 2 does not hold KD", "KD"),
        ("cannot play (10♥, A♠)", "A♠"),
        ("You must lead the Two of clubs", "Two"),
        ("refused\nDETAIL:  Failing row contains (7, ann@example.org)", "ann@"),
        ("Internal Server Error: /join/KXQ7PW/", "KXQ7PW"),
        ("Internal Server Error: /accounts/reset/MQ/cz1-0a1b/", "cz1-0a1b"),
        ("no answer from redis://:hunter2@localhost:6380/0", "hunter2"),
    ],
)
def test_a_logged_error_gives_nothing_away(said, secret):
    handlers = logging.getLogger().handlers
    (formatter,) = [h.formatter for h in handlers if isinstance(h.formatter, RedactingFormatter)]
    error = ValueError(said)
    record = logging.makeLogRecord(
        {"msg": "Game aQS9 failed", "exc_info": (ValueError, error, None)}
    )
    line = formatter.format(record)
    assert secret not in line
    assert "Game aQS9 failed\nValueError: " + said.split()[0] in line


def test_the_manual_gives_the_nginx_file_that_the_cluster_uses():
    assert f"```nginx\n{SITE_FILE.read_text()}```" in (ROOT / "docs" / "hosting.md").read_text()
