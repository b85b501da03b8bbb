"""A small site: its CPU to start, its memory after a round, and what it writes while idle."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.client import GAME_FORM, Visitor
from tests.support.server import HEARTS, ROOT, Server

from . import sites

SETTINGS = {"HEARTS_PACE": "0.1", "HEARTS_AUTO_REVIEW": "1"}
AGAINST_EXPERT = GAME_FORM | {"level": "expert"}
RESTARTS = 3
SETTLE_SECONDS = 75  # The first backup is made after a minute.
WRITING_MINUTES = 2


def measure(minutes):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, SETTINGS, prepared=False)
        yield "start", start_cpu(server)
        with server, ExitStack() as pages:
            yield "new", memory(server)
            ann = Visitor(server)
            token = ann.press("/play/new/", **AGAINST_EXPERT)
            pages.enter_context(ann.socket("/presence/socket/?bell=1"))
            play_a_reviewed_round(ann, pages.enter_context(ann.at(token)), token)
            yield "after_a_round", memory(server)
            later = time.monotonic() + 60 * minutes
            yield "idle_with_a_table_open", idle_costs(server)
            time.sleep(max(later - time.monotonic(), 0))
            yield "later", memory(server)
            with game_by_turns(ann, Visitor(server)):
                yield "idle_with_a_game_by_turns", idle_costs(server)
        assert "Traceback" not in server.log, server.log
    yield "game_on_one_core", game_on_one_core()
    disk = [sys.executable, "-m", "tests.benchmarks.disk"]  # Its exit status is about its target.
    yield (
        "disk",
        json.loads(subprocess.run(disk, cwd=ROOT, stdout=subprocess.PIPE, check=False).stdout),
    )


def game_on_one_core():
    """A whole game against Expert. The sum of each process's peak RSS bounds the tree's peak."""
    peaks, most = {}, 0.0

    def note_peaks(_=None):
        nonlocal most
        for each in (running := sites.family(server.process)):
            with suppress(OSError, TypeError):  # It has just exited.
                status = Path(f"/proc/{each.pid}/status").read_text()
                peaks[each.pid] = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
        most = max(most, sum(peaks.get(each.pid, 0) for each in running))

    pinned = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), *HEARTS]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, SETTINGS, program=pinned, prepared=False) as server,
    ):
        ann = Visitor(server)
        token = ann.press("/play/new/", **AGAINST_EXPERT)
        with ann.at(token) as line:
            play_a_reviewed_round(ann, line, token)
            while line.state["phase"] != "over":
                line.send("continue")
                line.until(lambda _: line.state["phase"] != "score")
                line.play_until(lambda state: note_peaks() or state["phase"] in ("score", "over"))
        wait_for_review(ann, token)
        note_peaks()
        assert "Traceback" not in server.log, server.log
        return {"rounds": len(ann.record(token)["rounds"]), "peak_rss_mb": round(most)}


def start_cpu(server):
    seconds = []
    for _ in range(1 + RESTARTS):
        with server:
            Visitor(server).get("/")
            seconds.append(round(sites.cpu_seconds(server.process), 2))
    return {"first_cpu_seconds": seconds[0], "restart_cpu_seconds": min(seconds[1:])}


def play_a_reviewed_round(visitor, line, token):
    line.reach(phase="pass")
    line.send("hint")
    line.until(lambda _: 'data-tone="hint"' in line.frames[-1])
    line.play_until(lambda state: state["phase"] in ("score", "over"))
    wait_for_review(visitor, token)


def wait_for_review(visitor, token):
    while "every 1s" in (page := visitor.get(f"/games/{token}/review/")):
        time.sleep(1)
    assert visitor.status == 200
    assert "accuracy" in page.lower()


@contextmanager
def game_by_turns(host, friend):
    token = host.press("/play/turns/")
    code = re.search(r'data-room-code="(\w+)"', host.get(f"/games/{token}/"))[1]
    friend.press(f"/join/{code}/")
    with host.at(token) as line:
        line.send("start")
        line.reach(phase="pass")
        yield


def memory(server):
    """PSS divides a shared library's pages among its users, which include this benchmark."""
    sizes = [each.memory_full_info().pss / 1e6 for each in sites.family(server.process)]
    return {
        "pss_mb": round(sum(sizes)),
        "each_process": [round(each) for each in sizes],
        "server_rss_mb": round(psutil.Process(server.process.pid).memory_info().rss / 1e6),
    }


def idle_costs(server):
    process = psutil.Process(server.process.pid)

    def counters():
        threads = (psutil.Process(each.id) for each in process.threads())
        switches = sum(each.num_ctx_switches().voluntary for each in threads)
        return process.io_counters().write_bytes, sum(process.cpu_times()[:2]), switches

    time.sleep(SETTLE_SECONDS)
    before = counters()
    time.sleep(seconds := 60 * WRITING_MINUTES)
    written, cpu, switches = (now - then for now, then in zip(counters(), before, strict=True))
    return {
        "written_kb_a_minute": round(written / 1000 / WRITING_MINUTES, 1),
        "cpu_percent": round(100 * cpu / seconds, 2),
        "thread_wake_ups_a_second": round(switches / seconds, 1),
    }
