"""The cost of open games by turns to start-up, to an idle server and to live tables."""

import asyncio
import tempfile
import time
from statistics import median

from tests.support.server import Server, environment

from . import measures, sites
from .crowd import Crowd

STARTS = 3
SETTLE_SECONDS = 12  # Start-up ends with a check, after 10 s, of who has reconnected.


async def measure(games, tables, seconds):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, {"HEARTS_PACE": "1"})
        fill = f"from tests.benchmarks.live.by_turns_fill import fill; fill({games})"
        outage_seconds = float(server.run("shell", "--no-imports", "-c", fill))
        starts = []
        for _ in range(STARTS):
            server.stop()
            began = time.monotonic()
            server.start()
            starts.append(time.monotonic() - began)
        await asyncio.sleep(SETTLE_SECONDS)
        start_cpu = sites.cpu_seconds(server.process)
        await asyncio.sleep(seconds)
        idle_cpu = sites.cpu_seconds(server.process) - start_cpu
        server.stop()
        seeded = sites.seed(environment(folder), tables)
        with server:
            async with Crowd(server.url, seeded).present() as crowd:
                crowd.begin_moving()
                live = await measures.steady(crowd, server.process, seconds)
        assert "Traceback" not in server.log, server.log
    return live | {
        "start_seconds": round(median(starts), 2),
        "start_cpu_seconds": round(start_cpu, 2),
        "idle_cpu_percent": round(100 * idle_cpu / seconds, 2),
        "outage_recovery_seconds": outage_seconds,
    }
