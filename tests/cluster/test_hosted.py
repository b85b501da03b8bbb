"""What `hearts hosting` writes and what docs/hosting.md says, run as they stand."""

import json
import os
import re
import shlex
import ssl
import subprocess
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, build_opener

import psutil
import psycopg
import pytest

from tests.support.client import GAME_FORM, Line, Visitor
from tests.support.cluster.part import Part, find_program, free_port
from tests.support.postgresql import create_migrated
from tests.support.server import PATIENCE, ROOT, Server, hearts

pytestmark = pytest.mark.cluster

# Caddy's own file, around the import: loopback, its own authority, and no trust installed.
CADDY = """{{
    admin off
    default_bind 127.0.0.1
    http_port {http_port}
    https_port {port}
    local_certs
    skip_install_trust
    ocsp_stapling off
}}
:{http_port} {{
    respond "Debian's welcome page"
}}
{imported}
"""


def run(*command, **options):
    result = subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE, check=False, **options
    )
    assert result.returncode == 0, result.stderr
    return result


class Caddy(Part):
    def __init__(self, folder):
        super().__init__("caddy", folder)
        self.folder.mkdir()
        self.http_port, self.url = free_port(), f"https://localhost:{self.port}"
        self.file = self.folder / "Caddyfile"
        self.program = find_program("caddy", "caddy")

    def configure(self, imported):
        self.file.write_text(CADDY.format(imported=imported, **vars(self)))
        adapted = run(self.program, "adapt", "--config", self.file, **self.process_options())
        apps = json.loads(adapted.stdout)["apps"]
        # Seen before it starts, so that no change to the file can make it call out.
        for policy in apps["tls"]["automation"]["policies"]:
            assert policy["issuers"] == [{"module": "internal"}]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        for server in apps["http"]["servers"].values():
            assert all(address.startswith("127.0.0.1:") for address in server["listen"])

    def command(self):
        return [self.program, "run", "--config", self.file]

    def process_options(self):
        return {"env": {"HOME": str(self.folder)}}

    def is_ready(self):
        return "certificate obtained successfully" in self.log and super().is_ready()

    def trust(self):
        return ssl.create_default_context(cafile=next(self.folder.rglob("root.crt")))


class Unit(Server):
    """Started with the unit's own command and environment. Only the data folder is moved."""

    def __init__(self, data_dir, unit):
        def words(key):
            return shlex.split(re.search(f"^{key}=(.*)", unit, re.MULTILINE)[1].replace("%%", "%"))

        env = dict(word.split("=", 1) for word in words("Environment"))
        super().__init__(data_dir, env | {"DATABASE_URL": ""}, program=words("ExecStart"))

    def arguments(self):
        return []


def test_a_game_is_played_through_what_hosting_wrote(tmp_path):
    caddy, folder = Caddy(tmp_path), tmp_path / "Zoë's 100% site"
    made = hearts("hosting", caddy.url, folder, f"--port={free_port()}", data_dir=tmp_path / "no")
    assert made.returncode == 0, made.stderr
    assert not (tmp_path / "no").exists()
    unit = folder / "hearts.service"
    assert run("systemd-analyze", "verify", unit.name, cwd=folder).stderr == ""
    run("sh", "-n", folder / "hearts")

    (step,) = [line for line in made.stdout.splitlines() if "/etc/caddy/Caddyfile" in line]
    caddy.file.touch()
    for _ in range(2):
        run("sh", "-c", step.replace("/etc/caddy/Caddyfile", shlex.quote(str(caddy.file))))
    (imported,) = caddy.file.read_text().splitlines()
    caddy.configure(imported)
    with (folder / "hearts.env").open("a") as settings:
        settings.write("HEARTS_SITE_NAME=Tea & Hearts\nHEARTS_METRICS_TOKEN=token\n")

    with ExitStack() as stack:
        stack.callback(caddy.stop)
        caddy.start()
        server = stack.enter_context(Unit(tmp_path / "data", unit.read_text()))
        sockets = psutil.Process(caddy.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}

        ann, trust = Visitor(caddy), caddy.trust()
        handlers = (ProxyHandler({}), HTTPSHandler(context=trust), HTTPCookieProcessor(ann.cookies))
        ann._opener, ann.headers = build_opener(*handlers), {"Origin": caddy.url}
        assert "<title>Tea &amp; Hearts" in ann.get("/")
        token = ann.press("/play/new/", **(GAME_FORM | {"max_rounds": 1}))
        with ann.socket(f"/games/{token}/socket/", ssl=trust) as socket:
            Line(socket).play_until()
        assert len(ann.record(token)["rounds"]) == 1
        assert all(cookie.secure for cookie in ann.cookies)
        ann.get("/metrics")
        assert ann.status == 404

        plain = HTTPConnection("127.0.0.1", caddy.http_port, timeout=PATIENCE)
        stack.callback(plain.close)
        plain.request("GET", "/lobby/", headers={"Host": "localhost"})
        assert re.fullmatch("https://localhost.*/lobby/", plain.getresponse().headers["Location"])
        server.run("check", "--deploy", "--fail-level=WARNING")

        server.stop()
        assert "not answering" in ann.get("/join/KXQ7PW/")
    assert "KXQ7PW" not in caddy.log


def test_the_manuals_postgresql_backup_is_restored(cluster, tmp_path):
    manual = (ROOT / "docs" / "hosting.md").read_text()
    dump, restore = re.findall(r"^runuser -u postgres -- (pg_.*)", manual, re.MULTILINE)
    url = create_migrated(cluster.postgresql, "dumped")
    parts = urlsplit(url)
    env = {
        "PATH": f"{cluster.postgresql.programs}:{os.defpath}",
        "PGHOST": parts.hostname,
        "PGPORT": str(parts.port),
        "PGUSER": parts.username,
        "PGPASSWORD": parts.password,
    }
    server = Server(tmp_path, {"DATABASE_URL": url})
    with server:
        ann = Visitor(server)
        token = ann.press("/play/")
        with ann.at(token) as line:
            line.play_until(lambda state: state["phase"] == "play" and state["ownTurn"])
            run("sh", "-c", dump.replace(" hearts ", " dumped "), cwd=tmp_path, env=env)
        Visitor(server).press("/play/")

    run("sh", "-c", restore, cwd=tmp_path, env=env)
    assert server.db.query("SELECT token FROM games_game") == [(token,)]
    with psycopg.connect(cluster.postgresql.url("postgres"), autocommit=True) as connection:
        connection.execute("DROP DATABASE dumped WITH (FORCE)")
    run("sh", "-c", restore, cwd=tmp_path, env=env)
    with server, ann.at(token) as resumed:
        assert (resumed.hand, resumed.state["turn"]) == (line.hand, line.state["turn"])
        Visitor(server).press("/play/")  # New rows get new numbers.
