"""Each measure starts its own server, runs for a fixed time, and gives its figures."""

import time

from tests.support.cluster import Cluster
from tests.support.cluster.servers import process_environment

from . import sites
from .crowd import Crowd, FloorTable, Tally

WARM_UP_SECONDS = 6


async def steady(crowd, process, seconds):
    await crowd.wait(WARM_UP_SECONDS)
    crowd.tally, cpu = Tally(), sites.cpu_seconds(process)
    await crowd.wait(seconds)
    cpu, tally = sites.cpu_seconds(process) - cpu, crowd.tally
    assert not tally.refusals, tally.refusals[:3]
    return {
        "tables": len(crowd.tables),
        "moves_a_second": round(tally.moves / seconds, 1),
        "p50_ms": tally.percentile_ms(0.5),
        "p99_ms": tally.percentile_ms(0.99),
        "move_cpu_ms": round(1000 * cpu / tally.moves, 3),
        "frame_bytes": tally.frame_bytes // max(tally.frames, 1),
    }


async def load(tables, seconds, people=4, stored_games=0, languages=("en",)):
    with sites.site(tables, people, stored_games) as (server, seeded):
        # One table first, so that what is loaded once is not charged to each player.
        async with Crowd(server.url, seeded[:1]).present():
            empty = sites.resident_bytes(server.process)
        async with Crowd(server.url, seeded, languages=languages).present() as crowd:
            crowd.begin_moving()
            figures = await steady(crowd, server.process, seconds)
            grown = sites.resident_bytes(server.process) - empty
    return figures | {"player_kb": round(grown / 1000 / len(crowd.people), 1)}


async def cluster(tables, seconds, servers):
    """Behind nginx, on PostgreSQL and Redis."""
    with Cluster(servers=servers) as site:
        seeded = sites.seed(process_environment(site.settings), tables)
        parts = {"servers": site.servers, "postgresql": [site.postgresql], "redis": [site.redis]}

        def used():
            return {
                name: sum(sites.cpu_seconds(each.process) for each in part)
                for name, part in parts.items()
            }

        async with Crowd(site.url, seeded).present() as crowd:
            crowd.begin_moving()
            await crowd.wait(WARM_UP_SECONDS)
            crowd.tally, before = Tally(), used()
            await crowd.wait(seconds)
            tally, after = crowd.tally, used()
    cpu = {name: round(1000 * (after[name] - before[name]) / tally.moves, 2) for name in parts}
    return {"tables": tables, "p99_ms": tally.percentile_ms(0.99), "move_cpu_ms": cpu}


async def floor(tables, seconds, frame_bytes):
    seeded = [{"token": f"table{number}", "sessions": [""] * 4} for number in range(tables)]
    with sites.floor(frame_bytes) as (process, url):
        async with Crowd(url, seeded, FloorTable).present() as crowd:
            crowd.begin_moving()
            return await steady(crowd, process, seconds)


async def reconnect(tables):
    """Every socket connects in the same instant, to a server that has nothing in memory."""
    with sites.site(tables) as (server, seeded):
        crowd, began = Crowd(server.url, seeded), time.monotonic()
        async with crowd.present(at_once=4 * tables):
            return {"sockets": len(crowd.people), "seconds": round(time.monotonic() - began, 2)}


async def soak(tables, minutes):
    with sites.site(tables) as (server, seeded):
        async with Crowd(server.url, seeded).present() as crowd:
            crowd.begin_moving()
            megabytes = []
            for _ in range(minutes):
                await crowd.wait(60)
                megabytes.append(round(sites.resident_bytes(server.process) / 1e6, 1))
    return {"tables": tables, "moves": crowd.tally.moves, "mb_each_minute": megabytes}
