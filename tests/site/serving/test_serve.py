"""`hearts serve`, from a host's first start to its end."""

import gzip
import re
import resource
import signal
import socket
from io import StringIO
from ipaddress import IPv4Address
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from django.core.management import CommandError

from hearts_site.management.commands import serve
from hearts_site.serving import addresses, startup
from hearts_site.serving.request_limit import LARGEST_REQUEST
from tests.support.server import HEARTS, PATIENCE, Server, hearts


def get(url, **headers):
    return build_opener(ProxyHandler({})).open(Request(url, headers=headers), timeout=PATIENCE)


def unused_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.mark.slow
def test_a_first_start_needs_nothing_and_a_second_repeats_nothing(tmp_path):
    with Server(tmp_path, prepared=False) as server:
        assert get(f"{server.url}/healthz").status == 200
        assert "createsuperuser" in server.log
        assert "network" not in server.log
        server.run("createsuperuser", "--noinput", "--username=root", "--email=root@example.org")
        assert server.stop() == 0
        first_log = server.log
        collected = (tmp_path / "static" / "staticfiles.json").stat().st_mtime_ns

        server.start()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    assert "Traceback" not in first_log
    assert server.log == f"{first_log}Hearts is ready at {server.url}/ (Ctrl+C stops it)\n"
    assert (tmp_path / "static" / "staticfiles.json").stat().st_mtime_ns == collected


def test_pages_are_compressed_and_carry_a_strict_policy(server):
    response = get(f"{server.url}/accounts/login/", **{"Accept-Encoding": "gzip"})
    assert b"Sign in" in gzip.decompress(response.read())
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_static_files_are_hashed_compressed_and_cached(server):
    page = get(f"{server.url}/").read().decode()
    stylesheet = re.search(r'"(/static/css/base\.[0-9a-f]{12}\.css)"', page)[1]
    response = get(server.url + stylesheet, **{"Accept-Encoding": "gzip"})
    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_request_is_refused(server, chunked):
    size = LARGEST_REQUEST + 1
    stated = b"Content-Length: %d\r\n\r\n" % size
    streamed = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n" % size + bytes(size)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\n")
        connection.sendall(streamed if chunked else stated)
        reply = connection.makefile("rb").read()
    assert reply.startswith(b"HTTP/1.1 413")
    assert b"at most 16 MB" in reply
    assert get(f"{server.url}/healthz").status == 200


def test_runserver_serves_the_same_site(tmp_path):
    class Reloading(Server):
        def arguments(self):
            return ["runserver", "0"]

    with Reloading(tmp_path, {"RUN_MAIN": "true"}) as server:  # The reloader's inner process.
        assert get(f"{server.url}/healthz").status == 200
        assert server.stop() == 0
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("address", "lan_origin"), [("0.0.0.0", "http://192.168.1.5:8123"), ("127.0.0.1", None)]
)
def test_the_address_for_phones_is_printed_and_kept(settings, monkeypatch, address, lan_origin):
    settings.HEARTS_LAN_ORIGIN = None
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.5", "172.17.0.1"])
    printed = StringIO()
    serve.Command(stdout=printed).announce(address, 8123, None)
    assert lan_origin == settings.HEARTS_LAN_ORIGIN
    assert ("http://192.168.1.5:8123/" in printed.getvalue()) == bool(lan_origin)
    assert "0.0.0.0" not in printed.getvalue()


def test_a_public_address_is_printed(settings):
    settings.HEARTS_ORIGIN = "https://hearts.example.org"
    serve.Command(stdout=(printed := StringIO())).announce("127.0.0.1", 8123, None)
    assert "Players open https://hearts.example.org/\n" in printed.getvalue()


def test_a_busy_port_gets_one_line(server, tmp_path):
    result = hearts("serve", "--port", server.port, data_dir=tmp_path)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"port {server.port}: the port is in use" in line


@pytest.mark.parametrize(
    ("host", "port", "cause"), [("127.0.0.1", 70000, "0 to 65535"), ("a..b", 0, "no such host")]
)
def test_a_bad_address_is_explained(host, port, cause):
    with pytest.raises(CommandError, match=cause):
        startup.free_address(host, port)


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    database = tmp_path / "hearts.sqlite3"
    database.write_text("not a database\n" * 100)
    result = hearts("serve", "--port=0", data_dir=tmp_path)
    (line,) = result.stderr.splitlines()
    assert f"Cannot use the database {database}" in line
    assert database.read_text() == "not a database\n" * 100


def test_an_unreachable_database_gets_one_line(tmp_path):
    url = f"postgres://me:hunter2@127.0.0.1:{unused_port()}/hearts"
    result = hearts("serve", "--port=0", data_dir=tmp_path, DATABASE_URL=url)
    (line,) = result.stderr.splitlines()
    assert "DATABASE_URL" in line
    assert "hunter2" not in line


def test_the_home_network_comes_before_containers_and_vpns():
    interfaces = {
        "lo": "127.0.0.1",
        "eth1": "169.254.3.4",
        "docker0": "172.17.0.1",
        "virbr0": "192.168.122.1",
        "wlan0": "10.0.0.7",
    }
    ranked = addresses.rank([(name, IPv4Address(ip)) for name, ip in interfaces.items()])
    assert ranked == ["10.0.0.7", "192.168.122.1", "172.17.0.1", "169.254.3.4"]


def test_a_client_cannot_put_a_prefix_on_the_sites_links(start_server):
    server = start_server()  # No fragment is cached yet.
    for headers in ({"Daphne-Root-Path": "/elsewhere"}, {"Daphne-Root-Path": "/é"}, {}):
        page = get(f"{server.url}/", **headers).read().decode()
        assert 'href="/manifest.json"' in page
        assert "elsewhere" not in page


def test_the_limit_on_open_files_is_raised_as_far_as_allowed(tmp_path):
    with Server(tmp_path, program=["prlimit", "--nofile=1024:2000", *HEARTS]) as server:
        assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (2000, 2000)
