"""People's wait for a move beside bots that play flat out, and the cost of waiting requests.

Run as a program, it is the bots.
"""

import asyncio
import json
import select
import sys
import time
from asyncio.subprocess import PIPE
from concurrent.futures import ThreadPoolExecutor

from tests.support.api_bot import ApiBot, held_by, make_tokens, reply
from tests.support.server import ROOT

from . import sites
from .crowd import Crowd, Tally

SETTLING_SECONDS = 6
WAITS_OF_A_BOT = 10


async def measure(tables, seconds, bots):
    # A site of its own, since computers would play at the tables that no person has opened yet.
    with sites.site(0) as (server, _):
        tokens = await asyncio.to_thread(make_tokens, server.run, bots)
        figures = {"waiting": await asyncio.to_thread(_waiting, server, tokens)}
        await _play(server, tokens, 1)  # loads the computer players
        cpu = sites.cpu_seconds(server.process)
        alone = figures["bots_alone"] = await _play(server, tokens, seconds)
        cpu = sites.cpu_seconds(server.process) - cpu
        alone["bot_move_cpu_ms"] = round(1000 * cpu / alone["bot_moves"], 1)
    with sites.site(tables) as (server, seeded):
        tokens = await asyncio.to_thread(make_tokens, server.run, bots)
        async with Crowd(server.url, seeded).present() as crowd:
            crowd.begin_moving()
            await crowd.wait(SETTLING_SECONDS)
            crowd.tally = Tally()
            await crowd.wait(seconds)
            figures["people_alone"] = _waits(crowd.tally)
            crowd.tally = Tally()
            played = await _play(server, tokens, seconds)
            await crowd.wait(0)  # raises any fault of the crowd's
            figures["together"] = _waits(crowd.tally) | played
    return {"tables": tables, "bots": bots} | figures


def _waits(tally):
    assert not tally.refusals, tally.refusals[:3]
    return {"p50_ms": tally.percentile_ms(0.5), "p99_ms": tally.percentile_ms(0.99)}


def _waiting(server, tokens):
    bots = [ApiBot(server.url, token) for token in tokens]
    for bot in bots:
        bot.call("GET", "turns")
    before = held_by(server)
    waits = [bot.send("GET", "turns?wait=50") for bot in bots for _ in range(WAITS_OF_A_BOT)]
    for bot in bots:
        bot.call("GET", "turns")  # It queues behind the bot's other requests.
    cpu = sites.cpu_seconds(server.process)
    time.sleep(5)
    cpu, during = sites.cpu_seconds(server.process) - cpu, held_by(server)
    answered = select.poll()
    for each in waits:
        answered.register(each.sock, select.POLLIN)
    still_waiting = len(waits) - len(answered.poll(0))
    for each in waits:
        each.close()
    share = round(100 * cpu / 5, 1)
    return {"requests": still_waiting, "before": before, "during": during, "cpu_percent": share}


async def _play(server, tokens, seconds):
    command = (sys.executable, "-m", __name__, server.url, str(seconds))
    bots = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, cwd=ROOT)
    said, _ = await bots.communicate(" ".join(tokens).encode())
    assert bots.returncode == 0
    return json.loads(said)


def _flat_out(bot, until):
    """Play one game after another against Medium, and return how many moves were made."""
    moves, game = 0, bot.start()
    while time.monotonic() < until:
        turns = bot.call("GET", "turns")["turns"]
        if not turns and bot.call("GET", f"games/{game}")["finished"]:
            game = bot.start()
        for turn in turns:
            moves += 1
            if bot.answer(turn)["finished"]:
                game = bot.start()
    reply(bot.send("POST", f"games/{game}/leave"))
    return moves


def main(url, seconds):
    bots, began = [ApiBot(url, token) for token in sys.stdin.read().split()], time.monotonic()
    with ThreadPoolExecutor(len(bots)) as threads:
        moves = list(threads.map(_flat_out, bots, [began + int(seconds)] * len(bots)))
    a_second = round(sum(moves) / (time.monotonic() - began), 1)
    counts = {"bot_moves": sum(moves), "fewest_of_a_bot": min(moves)}
    print(json.dumps({"bot_moves_a_second": a_second} | counts))


if __name__ == "__main__":
    main(*sys.argv[1:])
