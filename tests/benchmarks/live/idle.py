"""A small site: its CPU to start, its memory after a round, and what it writes while idle."""

import re
import tempfile
import time
from contextlib import ExitStack, contextmanager

import psutil

from tests.support.client import GAME_FORM, Visitor
from tests.support.server import Server

from . import sites

RESTARTS = 3
SETTLE_SECONDS = 75  # The first backup is made after a minute.
WRITING_MINUTES = 2


def measure(minutes):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, {"HEARTS_PACE": "0.1", "HEARTS_AUTO_REVIEW": "1"}, prepared=False)
        yield "start", start_cpu(server)
        with server, ExitStack() as pages:
            yield "new", memory(server)
            ann = Visitor(server)
            token = ann.press("/play/new/", **GAME_FORM | {"level": "expert"})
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
    return {"pss_mb": round(sum(sizes)), "each_process": [round(each) for each in sizes]}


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
