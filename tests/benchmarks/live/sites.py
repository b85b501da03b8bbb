"""The servers under measurement, and what they use."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress

import psutil

from tests.support.server import ROOT, Server, environment


def seed(env, tables, people=4, level=""):
    command = [sys.executable, "-m", "tests.benchmarks.live.seed", str(tables), str(people), level]
    env = env | {"DJANGO_SETTINGS_MODULE": "hearts_site.settings"}
    return json.loads(subprocess.check_output(command, env=env, cwd=ROOT))


@contextmanager
def site(tables, people=4, stored_games=0):
    """The real server with its default settings, and so many games in play."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, {"HEARTS_PACE": "1", "HEARTS_AUTO_REVIEW": "1"})
        if stored_games:
            fill = f"from tests.benchmarks.history.fill import fill; fill(0, {stored_games})"
            server.run("shell", "--no-imports", "-c", fill)
        seeded = seed(environment(folder), tables, people)
        with server:
            yield server, seeded
        assert "Traceback" not in server.log, server.log


@contextmanager
def floor(frame_bytes):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["-m", "daphne", "-v0", "-p", str(port), "tests.benchmarks.live.floor:application"]
    env = os.environ | {"FLOOR_BYTES": str(frame_bytes)}
    with subprocess.Popen([sys.executable, *command], env=env, cwd=ROOT) as process:
        try:
            time.sleep(1)  # the crowd retries until it listens
            yield process, f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def family(process):
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(process):
    """Summed over the process and its workers."""
    total = 0
    for each in family(process):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total


def resident_bytes(process):
    return sum(each.memory_info().rss for each in family(process))
