"""`hearts connect` and the manual's bot, against a real server."""

import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
import requests

from tests.support.server import HEARTS, PATIENCE, ROOT, Server, environment

MAKE_A_BOT = """
from accounts.models import User
from accounts.services.bot_accounts import create_bot
print(create_bot(owner=User.objects.create_user("Ann"), name="Deep")[1])
"""
# Added to the manual's engine: it crashes once, and in mid-round waits for the file `go`.
FAULTS = """
    try:
        os.mkdir("crashed")
        sys.exit(3)
    except FileExistsError:
        pass
    while len(request["hand"].split()) == 9 and not os.path.exists("go"):
        open(f"waiting-{os.getpid()}", "w").close()
        time.sleep(0.05)
"""


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return text.split(f"```{language}\n")[1].split("```")[0]


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        server.token = server.run("shell", "--no-imports", "-c", MAKE_A_BOT).strip()
        yield server


def api(site, path, body=None):
    reply = requests.request(
        "POST" if body else "GET",
        f"{site.url}/api/v1/{path}",
        json=body,
        headers={"Authorization": f"Bearer {site.token}"},
        timeout=PATIENCE,
    )
    assert reply.ok, reply.text
    return reply.json()


def run(site, folder, *command):
    env = environment(folder / "data", HEARTS_TOKEN=site.token)
    result = subprocess.run(
        command, cwd=folder, env=env, capture_output=True, text=True, timeout=PATIENCE, check=False
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.slow
def test_the_manuals_bot_plays_a_game(site, tmp_path):
    code = example("bots.md", "python")
    assert len(code.splitlines()) <= 22
    totals = run(site, tmp_path, sys.executable, "-I", "-S", "-c", code, site.url)
    assert max(map(int, re.findall(r"\d+", totals))) >= 50


def test_the_manuals_command_plays_its_games(site, tmp_path):
    (tmp_path / "low.py").write_text(example("engines.md", "python"))
    line = example("bots.md", "sh").splitlines()[1].replace("http://localhost:8000", site.url)
    _, command, *words = shlex.split(line)
    output = run(site, tmp_path, *HEARTS, command, '--rules={"max_rounds": 1}', *words)
    assert len(re.findall(r"Game \d of 2: (won|lost) with \d+", output)) == 2
    assert re.search(r"Won \d of 2 against Easy.\n$", output)
    assert not (tmp_path / "data").exists()


def test_a_token_reaches_no_log_wherever_it_is_sent(site):
    secret = site.token
    for path in (f"api/v1/account?token={secret}", f"api/v1/{secret}", secret, f"?{secret}"):
        for header in ("Authorization", "Host", "Referer"):
            requests.get(f"{site.url}/{path}", headers={header: secret}, timeout=PATIENCE)
    assert api(site, "account")["bot"]
    assert site.log
    for stored in filter(Path.is_file, site.data_dir.iterdir()):
        assert secret.removeprefix("hearts_").encode() not in stored.read_bytes(), stored.name


@pytest.mark.slow
def test_three_open_games_outlast_a_crash_of_the_engine_and_of_the_site(site, tmp_path):
    parse = "    request = json.loads(line)\n"
    code = "import os, time\n" + example("engines.md", "python").replace(parse, parse + FAULTS)
    new_game = {"level": "easy", "rules": {"max_rounds": 1}}
    games = [api(site, "games", new_game)["id"] for _ in range(3)]
    log = tmp_path / "log"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [*HEARTS, "connect", "--timeout=60", site.url, sys.executable, "-c", code],
            cwd=tmp_path,
            env=environment(tmp_path / "data", HEARTS_TOKEN=f" '{site.token}' "),
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as process,
    ):
        try:
            wait_for(lambda: len(list(tmp_path.glob("waiting-*"))) == 3)
            site.kill()
            (tmp_path / "go").touch()
            wait_for(lambda: "Lost " in log.read_text())
            site.start()
            wait_for(lambda: all(api(site, f"games/{game}")["finished"] for game in games))
        finally:
            process.terminate()
        output, _ = process.communicate(timeout=PATIENCE)

    assert (process.returncode, output.splitlines()[-1]) == (0, "Stopped.")
    assert not any(psutil.pid_exists(int(each.name[8:])) for each in tmp_path.glob("waiting-*"))
    crash, request, lost, back = log.read_text().splitlines()
    assert "the engine exited with status 3" in crash
    assert request.startswith('The request was: {"ask": "pass"')
    assert lost.startswith(f"Lost {site.url}/: Connection refused")
    assert back == f"Connected to {site.url}/ again."
    choosers = site.db.query("SELECT DISTINCT chooser FROM games_move")
    assert {"person", "clock"} & {chooser for (chooser,) in choosers} == {"person"}
