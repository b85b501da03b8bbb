"""Set-ups that are refused, the move from SQLite, HTTPS, and `make cluster` itself."""

import signal
import ssl
import subprocess
import sys
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, build_opener

import psutil
import pytest

from tests.support.client import GAME_FORM, Visitor
from tests.support.cluster.part import free_port
from tests.support.database import Database
from tests.support.postgresql import create_migrated, prepared_cluster
from tests.support.server import PATIENCE, ROOT, Server, hearts

pytestmark = pytest.mark.cluster


def refusal(cluster, *command, **changes):
    settings = cluster.settings | changes
    command = command or ("serve", "--port=0")
    result = hearts(*command, data_dir=settings.pop("HEARTS_DATA_DIR"), **settings)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def test_a_server_that_cannot_work_with_the_others_is_refused(cluster):
    assert "need Redis" in refusal(cluster, REDIS_URL="")
    assert "another secret key" in refusal(cluster, HEARTS_SECRET_KEY="k" * 50)
    assert "another Redis" in refusal(cluster, REDIS_URL=cluster.redis.url(1))
    nowhere = f"redis://:hunter2@127.0.0.1:{free_port()}/0"
    assert "Cannot use the Redis" in (line := refusal(cluster, REDIS_URL=nowhere))
    assert "hunter2" not in line


def test_postgresql_must_be_migrated_and_takes_one_server_without_redis(cluster, tmp_path):
    url = cluster.postgresql.create_database("lone")
    assert "hearts migrate" in refusal(cluster, DATABASE_URL=url)
    assert "pg_dump" in refusal(cluster, "backup")
    create_migrated(cluster.postgresql, "lone")
    with Server(tmp_path, {"DATABASE_URL": url}) as lone:
        assert "need Redis" in refusal(cluster, DATABASE_URL=url)
        lone.kill()
        lone.start()
    Database(url, None).query(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_next', now())"
    )
    assert "newer version" in refusal(cluster, DATABASE_URL=url)


def test_a_site_moves_from_sqlite_and_its_guests_play_on(cluster, tmp_path):
    url = cluster.postgresql.create_database("moved")
    moving = {"HEARTS_DATA_DIR": tmp_path, "DATABASE_URL": url}
    with Server(tmp_path) as server:
        server.run("createsuperuser", "--noinput", "--username=Zoë", "--email=z@example.org")
        ann = Visitor(server)
        done = ann.press("/play/new/", **(GAME_FORM | {"max_rounds": 1}))
        with ann.at(done) as line:
            line.play_until()
        record, token = ann.record(done), ann.press("/play/")
        with ann.at(token) as line:
            line.play_until(lambda state: state["phase"] == "play" and state["ownTurn"])
        assert "Stop it first" in refusal(cluster, "transfer", **moving)

    assert "Every row matches" in server.run("transfer", DATABASE_URL=url)
    assert "already has players" in refusal(cluster, "transfer", **moving)
    server.env["DATABASE_URL"] = url
    with server:
        assert ann.record(done) == record
        with ann.at(token) as resumed:
            assert (resumed.hand, resumed.state["turn"]) == (line.hand, line.state["turn"])
            resumed.play_until()
        Visitor(server).press("/play/")  # New rows get new numbers.
    assert "3 games: no faults" in server.run("verify")


def test_a_transfer_that_fails_keeps_nothing(cluster, tmp_path):
    url = create_migrated(cluster.postgresql, "unmoved")
    with Server(tmp_path) as server:
        Visitor(server).press("/play/")
    server.db.query("UPDATE games_seat SET label = ?", "longer than PostgreSQL allows" * 2)
    line = refusal(cluster, "transfer", HEARTS_DATA_DIR=tmp_path, DATABASE_URL=url)
    assert "Nothing was copied: value too long" in line
    assert Database(url, None).query("SELECT count(*) FROM accounts_user") == [(0,)]


def test_the_nginx_file_serves_pages_and_sockets_over_https(tmp_path):
    pem = tmp_path / "site.pem"
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"),
            *("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem),
        ],
        check=True,
        capture_output=True,
    )
    trust = ssl.create_default_context(cafile=pem)
    with prepared_cluster(servers=1, certificate=pem) as secure:
        ann = Visitor(secure)
        handlers = (ProxyHandler({}), HTTPSHandler(context=trust), HTTPCookieProcessor(ann.cookies))
        ann._opener, ann.headers = build_opener(*handlers), {"Origin": secure.url}
        token = ann.press("/play/")
        assert ann.url.startswith("https://")
        assert all(cookie.secure for cookie in ann.cookies)
        with ann.socket(f"/games/{token}/socket/", ssl=trust) as socket:
            assert '"seat":0' in socket.recv(PATIENCE)
        secure.run("check", "--deploy", "--fail-level=WARNING")


def test_make_cluster_keeps_to_loopback_and_ctrl_c_leaves_nothing():
    command = [sys.executable, "-m", "tests.support.cluster", f"--port={free_port()}"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            folder = process.stdout.readline().split(" in ")[1].strip()
            assert any("Hearts is ready" in line for line in process.stdout)
            parts = psutil.Process(process.pid).children(recursive=True)
            listening = {
                each.laddr.port: each.laddr.ip
                for part in psutil.Process(process.pid).children()
                for each in part.net_connections()
                if each.status == psutil.CONN_LISTEN
            }
            assert list(listening.values()) == ["127.0.0.1"] * 5
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0
    assert psutil.wait_procs(parts, timeout=5)[1] == []
    assert not (ROOT / folder).exists()
