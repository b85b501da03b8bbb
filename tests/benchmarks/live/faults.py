"""Break things under load, and check that no move is lost and that every table moves again."""

import asyncio
import json
import resource
import time

import psutil

from tests.support.cluster import Cluster
from tests.support.cluster.servers import process_environment

from . import sites
from .crowd import Crowd, Tally

DOWN_SECONDS = 5
PATIENCE_SECONDS = 40
STORED_PLAYS = """
import json
from games.models import Game
from games.services.core.reading import replay_rounds
print(json.dumps({
    game.token: [
        [card.code for card in each.round.board.plays] if each.round.board else []
        for each in replay_rounds(game)
    ]
    for game in Game.objects.all()
}))
"""


async def measure(tables):
    figures = {}
    with Cluster() as cluster:
        seeded = sites.seed(process_environment(cluster.settings), tables)
        first = cluster.servers[0]
        faults = {  # each with what mends it afterwards
            "one of two servers killed": (first.kill, first.start),
            "Redis restarted": (_outage(cluster.redis), None),
            "PostgreSQL restarted": (_outage(cluster.postgresql), None),
            "servers restarted in turn": (lambda: [s.restart() for s in cluster.servers], None),
        }
        figures["cluster"] = await _endure(cluster, seeded, faults)
    with sites.site(tables) as (server, seeded):
        faults = {"writes failing": (_failing_writes(server), None)}
        figures["sqlite"] = await _endure(server, seeded, faults)
    assert figures["sqlite"]["writes failing"]["told_not_saved"]
    return {"tables": tables, **figures}


def _outage(part):
    def fault():
        part.stop()
        time.sleep(DOWN_SECONDS)
        part.start()

    return fault


def _failing_writes(server):
    """A size limit on the server's own files: no disk is filled."""

    def fault():
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(resource.RLIMIT_FSIZE)
        process.rlimit(resource.RLIMIT_FSIZE, (1, usual[1]))
        time.sleep(DOWN_SECONDS)
        process.rlimit(resource.RLIMIT_FSIZE, usual)

    return fault


async def _endure(site, seeded, faults):
    figures = {}
    async with Crowd(site.url, seeded, keeps_history=True).present() as crowd:
        crowd.begin_moving()
        for name, (fault, mend) in faults.items():
            await crowd.wait(DOWN_SECONDS)
            crowd.tally = Tally()
            await asyncio.to_thread(fault)
            figures[name] = {
                "all_moving_after_s": await _until_all_move(crowd),
                "told_not_saved": sum("could not save" in why for why in crowd.tally.refusals),
            }
            print(f"{name}: {json.dumps(figures[name])}", flush=True)
            if mend:
                await asyncio.to_thread(mend)
    stored = json.loads(site.run("shell", "--no-imports", "-c", STORED_PLAYS))
    for table in crowd.tables:
        for number, place, card in table.seen:
            assert stored[table.token][number - 1][place] == card
    # A card applied twice would not replay.
    verified = site.run("verify").strip()
    return figures | {"cards_seen": sum(len(t.seen) for t in crowd.tables), "verify": verified}


async def _until_all_move(crowd):
    """Seconds until every person at every table has been shown a turn later than the present."""
    began = time.monotonic()
    turns = {table: max(map(_order, table.people)) for table in crowd.tables}
    while any(_order(person) <= turns[person.table] for person in crowd.people):
        assert time.monotonic() - began < PATIENCE_SECONDS, "a table has stalled"
        await crowd.wait(0.1)
    return round(time.monotonic() - began, 1)


def _order(person):
    number, phase, _, played = person.state["turn"].split(".")
    return int(number), phase != "pass", int(played), -len(person.state["toAct"])
