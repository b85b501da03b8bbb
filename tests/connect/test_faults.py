"""`hearts connect` with real engine processes, against a stand-in site that has faults."""

import json
import os
import signal
import ssl
from contextlib import closing
from io import StringIO
from itertools import pairwise

import psutil
import pytest
import trustme
from django.core.management import CommandError, call_command

from games.connect.engines import EnginePool
from games.rules import Rules
from tests.connect.stand_in import TOKEN, StandIn, error, request_at
from tests.support.server import PATIENCE

REPLY = """echo '{"cards": "2C"}'"""


def engine(first=":"):
    """A shell engine, which runs `first` before each reply."""
    return f"while read -r line; do {first}; {REPLY}; done"


@pytest.fixture
def start_site():
    sites = []

    def start(**options):
        sites.append(StandIn(**options))
        return sites[-1]

    yield start
    for each in sites:
        each.close()


@pytest.fixture
def site(start_site):
    return start_site()


@pytest.fixture
def connect(monkeypatch, tmp_path):
    """Plays a game, and gives all that was printed, which ends with any error."""
    monkeypatch.setenv("HEARTS_TOKEN", TOKEN)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("games.connect.engines.START_SECONDS", 0)
    monkeypatch.setattr("games.connect.practice.CHECK_SECONDS", 0)
    monkeypatch.setattr("games.connect.session.FIRST_PAUSE", 0.005)

    def run(url, command=None, *options):
        out, children = StringIO(), set(psutil.Process().children())
        try:
            arguments = ["--games=1", *options, url, command or engine()]
            call_command("connect", *arguments, stdout=out, stderr=out)
        except CommandError as failure:
            out.write(f"Error: {failure}\n")
        assert TOKEN not in out.getvalue()
        assert set(psutil.Process().children()) <= children
        return out.getvalue()

    return run


def won(output, games=1):
    return output.endswith(f"Won {games} of {games} against Medium.\n")


@pytest.mark.parametrize("path", ["/hearts", "/hearts/api/v1/", "/hearts/games/abc/review/?at=3"])
def test_the_site_is_found_from_any_of_its_addresses(start_site, connect, path):
    site = start_site(prefix="/hearts")
    output = connect(f"127.0.0.1:{site.port}{path}")
    assert f"won with 6 (totals: 20, 6). {site.url}/hearts/games/game1/" in output
    assert len(site.requests("account")) == 1  # The search sent no token.


@pytest.mark.parametrize("reply", [(404, "<html>", {}), (200, "<html>", {}), (401, {}, {})])
def test_another_kind_of_site_gets_no_token(site, connect, reply):
    site.everything = lambda path: reply
    assert "is not a Hearts site" in connect(site.url)
    assert not any(each.authorization for each in site.seen)


def test_https_its_certificate_and_redirects(start_site, site, connect, monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    secure = start_site(tls=tls)
    site.everything = lambda path: (301, "", {"Location": secure.url + path})
    assert "its certificate is not valid" in connect(site.url)
    assert "start its address with http://" in connect(f"https://127.0.0.1:{site.port}")

    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    assert won(connect(site.url))
    secure.everything = lambda path: (301, "", {"Location": site.url + path})
    assert "The token was not sent" in connect(secure.url)
    assert not any(each.authorization for each in site.seen)


def test_a_redirect_to_another_host_is_not_followed(start_site, site, connect):
    other = start_site()
    target = f"http://localhost:{other.port}"
    site.faults["turns"].extend([(307, "", {"Location": f"{target}/api/v1/turns"})] * 2)
    assert won(connect(site.url))
    site.everything = lambda path: (307, "", {"Location": target + path})
    assert f"redirects to {target}. The token was not sent" in connect(site.url)
    assert not other.seen


@pytest.mark.parametrize(
    ("route", "reply", "message"),
    [
        ("account", error(401, "Unknown."), "HEARTS_TOKEN was refused: Unknown. Get a new one at"),
        ("account", (200, {"name": "Ann", "bot": False}, {}), "Ann's own token, which only reads"),
        ("turns", error(403, f"Suspended\x1b{TOKEN}"), "this token play: Suspended [token]"),
        ("moves", error(401, "Revoked."), "HEARTS_TOKEN was refused: Revoked."),
        ("games", error(422, "No such rule."), "refused to start a game: No such rule."),
    ],
)
def test_a_refusal_ends_it_with_the_cause(site, connect, route, reply, message):
    site.faults[route].append(reply)
    assert message in connect(site.url).partition("Error: ")[2]


@pytest.mark.parametrize(("token", "message"), [(" ", "is not set"), ("hearts_…", "does not hold")])
def test_without_a_token_nothing_is_sent(site, connect, monkeypatch, token, message):
    monkeypatch.setenv("HEARTS_TOKEN", token)
    assert f"Error: HEARTS_TOKEN {message}" in connect(site.url)
    assert not site.seen


def test_a_token_in_place_of_the_address_is_refused(site, connect):
    assert "without the token" in connect(f"{site.url}/{TOKEN}")
    assert not site.seen


def test_a_site_that_is_down_at_the_start(site, connect, monkeypatch):
    site.faults["account"].extend([(502, "", {})] * 3)
    assert won(output := connect(site.url))
    assert output.count("Cannot reach") == 1
    monkeypatch.setattr("games.connect.session.FIRST_CONTACT_SECONDS", 0)
    site.everything = lambda path: (503, "", {})
    assert f"Error: Cannot reach {site.url}: it answered 503" in connect(site.url)


def test_an_outage_is_one_line_when_lost_and_one_when_back(site, connect):
    site.faults["turns"].extend((status, "<html>", {}) for status in (502, 503, 404, 200, 504))
    site.faults["moves"].extend([(502, "", {}), error(500, "Oops.")])
    assert won(output := connect(site.url))
    assert (output.count("Lost "), output.count(" again.")) == (1, 1)
    assert site.requests("turns")[5].at - site.requests("turns")[4].at > 0.1


def test_retry_after_is_honoured(site, connect):
    site.faults["moves"].append(error(429, "Too many.", Retry_After="1.2"))
    assert won(output := connect(site.url))
    refused, accepted = site.requests("moves")
    assert accepted.at - refused.at >= 1.2
    assert "The site asks for a pause: Too many." in output


def test_a_late_move_is_harmless(site, connect):
    site.left["other"] = 1
    site.faults["moves"].append(error(409, "Late."))
    output = connect(site.url, None, "--jobs=1")
    assert won(output)
    assert output.count("/games/other/: the answer came after its turn had passed.") == 1


@pytest.mark.parametrize(
    ("first", "message"),
    [
        (":", "answered 2C, which is illegal: Follow suit."),
        ("""echo '{"error": "lost"}'; continue""", "answered with the error 'lost'"),
        ("echo thinking", "answered 'thinking', which is not JSON"),
    ],
)
def test_a_wrong_answer_is_reported_and_not_repeated(start_site, connect, tmp_path, first, message):
    site = start_site(moves=5)
    site.left["other"] = 1
    if first == ":":
        site.faults["moves"].append(error(422, "Follow suit."))
    only_once = f"echo >> asked; if mkdir once 2>/dev/null; then {first}; fi"
    output = connect(site.url, engine(only_once), "--jobs=1")
    assert won(output)
    assert f"/games/other/: the engine {message}" in output
    assert output.count(f"The request was: {json.dumps(request_at('other'))}") == 1
    assert len((tmp_path / "asked").read_text()) == 1 + 5


def test_a_wrong_answer_ends_the_games_that_it_started(site, connect):
    site.faults["moves"].append(error(422, "Follow suit."))
    assert "Error: Stopped, since the engine cannot finish its game." in connect(site.url)
    assert site.left == {}


def test_a_slow_answer_holds_up_no_other_table(start_site, connect):
    site = start_site(moves=6)
    site.left["other"] = 1
    hangs_on_other = engine("case $line in *other*) sleep 60; esac")
    assert won(connect(site.url, hangs_on_other, "--jobs=2", "--timeout=60"))
    assert site.left == {"other": 1, "game2": 0}


def test_an_engine_that_hangs_is_restarted(site, connect):
    output = connect(site.url, engine("mkdir once 2>/dev/null && sleep 60"), "--timeout=0.5")
    assert won(output)
    assert "did not answer within the timeout of 0.5 s (is each reply flushed?)" in output


def test_an_engine_that_died_while_idle_is_replaced_before_it_is_asked(tmp_path):
    with closing(EnginePool(engine(f"echo $$ > {tmp_path}/pid"), PATIENCE)) as pool:
        first = pool.ask({})
        pid = int((tmp_path / "pid").read_text())
        os.kill(pid, signal.SIGKILL)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        assert pool.ask({}) == first


def test_an_engine_that_always_crashes_is_tried_three_times(site, connect, tmp_path):
    output = connect(site.url, "date +%s.%N >> starts; read -r line; exit 3")
    assert output.count("exited with status 3") == 3
    assert "Error: Stopped, since the engine gave no reply" in output
    starts = map(float, (tmp_path / "starts").read_text().split())
    assert min(later - earlier for earlier, later in pairwise(starts)) > 0.03


@pytest.mark.parametrize(
    ("command", "message"),
    [("no-such-engine -x", "was not found"), ("./", "cannot be run"), ("exit 2", "with status 2")],
)
def test_a_command_that_does_not_start(site, connect, monkeypatch, command, message):
    monkeypatch.setattr("games.connect.engines.START_SECONDS", 30)
    assert message in connect(site.url, command).partition("Error: The engine's command")[2]
    assert not site.seen


@pytest.mark.parametrize("command", ["mine.py", "./mine.py"])
def test_a_script_given_without_its_interpreter(site, connect, monkeypatch, tmp_path, command):
    monkeypatch.setattr("games.connect.engines.START_SECONDS", 30)
    (tmp_path / "mine.py").touch()
    assert f"as in `python {command}`" in connect(site.url, command)


def test_the_engine_finds_hearts_and_not_the_token(site, connect, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    assert won(connect(site.url, engine("env > env; command -v hearts > found")))
    assert TOKEN not in (tmp_path / "env").read_text()
    assert (tmp_path / "found").read_text().endswith("/hearts\n")


def test_games_wait_for_a_free_table_and_have_the_rules_asked_for(site, connect):
    site.faults["games"].append(error(429, "Too many games."))
    output = connect(site.url, None, "--games=3", "--jobs=2", '--rules={"seats": 5}')
    assert won(output, 3)
    assert output.count("The next game must wait: Too many games.") == 1
    bodies = [each.body for each in site.requests("games")]
    assert bodies == [{"level": "medium", "rules": Rules(seats=5).to_dict()}] * 4
