"""`make bench`: the real server under load. docs/performance.md explains the figures."""

import argparse
import asyncio
import json
import os
import resource
import subprocess
import sys
from pathlib import Path

from . import bot_accounts, by_turns, evening, faults, idle, measures

GOOD_P99_MS = 100


def report(name, figures):
    print(f"{name}: {json.dumps(figures)}", flush=True)
    return figures


async def ladder(options):
    """More and more tables, until p99 passes 100 ms. The last line is the largest that held."""
    best = None
    for tables in options.tables or (250, 500, 1000):
        site = report("site", await measures.load(tables, options.seconds))
        if best and site["p99_ms"] >= GOOD_P99_MS:
            break
        bare = report("floor", await measures.floor(tables, options.seconds, site["frame_bytes"]))
        times = round(site["move_cpu_ms"] / bare["move_cpu_ms"], 2)
        best = site | {"floor_cpu_ms": bare["move_cpu_ms"], "times_floor": times}
    return best


def one(options, default):
    return options.tables[0] if options.tables else default


async def stored(options):
    """The same tables, beside 10,000 and beside 100,000 finished games."""
    tables, seconds = one(options, 100), options.seconds
    return {n: await measures.load(tables, seconds, stored_games=n) for n in (10_000, 100_000)}


async def languages(options):
    """The same tables in English, and with a language for each seat."""
    tables, seconds = one(options, 100), options.seconds
    english = report("one", await measures.load(tables, seconds))
    mixed = report("four", await measures.load(tables, seconds, languages=("en", "de", "es", "fr")))
    return {"times_english": round(mixed["move_cpu_ms"] / english["move_cpu_ms"], 2)}


async def turns(options):
    """The same site without and with 10,000 open games by turns."""
    tables, seconds = one(options, 100), options.seconds
    return {n: report(n, await by_turns.measure(n, tables, seconds)) for n in (0, 10_000)}


async def small_site(options):
    """One site for a few people, mostly idle. Nothing else runs, so it may block."""
    return {name: report(name, figures) for name, figures in idle.measure(options.minutes or 10)}


MEASURES = {
    "evening": lambda options: evening.measure(one(options, 100), options.seconds, options.only),
    "pages": lambda options: evening.page_costs(),
    "languages": languages,
    "cluster": lambda options: measures.cluster(
        one(options, 100), options.seconds, options.servers
    ),
    "ladder": ladder,
    "computers": lambda options: measures.load(one(options, 100), options.seconds, people=1),
    "reconnect": lambda options: measures.reconnect(one(options, 250)),
    "stored": stored,
    "turns": turns,
    "bots": lambda options: bot_accounts.measure(one(options, 100), options.seconds, options.bots),
    "idle": small_site,
    "faults": lambda options: faults.measure(one(options, 100)),
    "soak": lambda options: measures.soak(one(options, 250), options.minutes or 20),
}


def run_in(checkout, arguments):
    """Each checkout is measured by its own benchmark, whose people can read its frames."""
    print(f"== {checkout}", flush=True)
    command = [sys.executable, "-m", "tests.benchmarks.live", *arguments]
    subprocess.run(
        command, cwd=checkout, env=os.environ | {"PYTHONPATH": str(checkout)}, check=True
    )
    print("== this checkout", flush=True)


def main():
    comparing = argparse.ArgumentParser(add_help=False)
    comparing.add_argument("--against", type=Path, help="a checkout to measure first, the same way")
    parser = argparse.ArgumentParser(
        prog="make bench ARGS=", description=__doc__, parents=[comparing]
    )
    parser.add_argument("measure", nargs="?", default="ladder", choices=MEASURES)
    parser.add_argument("--tables", type=int, nargs="+")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--minutes", type=int, help="for soak (20) and idle (10)")
    parser.add_argument("--only", nargs="+", choices=evening.NAMES, help="for evening")
    parser.add_argument("--servers", type=int, default=1, help="for cluster")
    parser.add_argument("--bots", type=int, default=50, help="for bots; each waits ten times")
    options = parser.parse_args()
    if options.against:
        run_in(options.against.resolve(), comparing.parse_known_args()[1])
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    print(json.dumps(asyncio.run(MEASURES[options.measure](options))))


main()
