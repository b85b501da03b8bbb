"""Times the history, a profile and the leaderboard with 100,000 games, and with a tenth of that.

    python -m tests.benchmarks.history

It works in a scratch database, on PostgreSQL if DATABASE_URL is set. The exit status is 1 if a
page takes over twice as long with all the games, or needs more queries.
"""

# ruff: noqa: E402
import os
import sys
import time
from typing import NamedTuple

import django
from asgiref.sync import async_to_sync

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.cache import cache
from django.db import connection
from django.test import Client

from accounts.models import User

from .fill import FRIEND, REGULAR, STRANGER, fill

GAMES = 100_000
REPEATS = 20
PAGES = {
    "history": "/history/",
    "history, far back": "/history/?before=game501",
    "history, chip games won": "/history/?variant=traditional&result=won",
    "history, no match": "/history/?result=left",
    "history, by date": "/history/?since=2024-01-02&until=2024-01-02",
    "history, frequent opponent": f"/history/?opponent=player{FRIEND}",
    "history, rare opponent": f"/history/?opponent=player{STRANGER}",
    "profile": f"/players/player{REGULAR}/",
    "profile, against Hard": f"/players/player{REGULAR}/?against=hard",
    "leaderboard": "/leaderboard/",
    "records, first piece": "/history/games.jsonl",
    "CSV, first rows": "/history/games.csv",
}


class Cost(NamedTuple):
    milliseconds: float
    queries: int


@async_to_sync
async def read_first_games(response):
    async for piece in response.streaming_content:
        if piece.count(b"\n") > 1:
            return


def cost_of(client, path):
    # CPU time ignores other work on the machine, but would miss what PostgreSQL does.
    clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter
    queries = []

    def count(execute, sql, *rest):
        queries.append(sql)
        return execute(sql, *rest)

    cache.clear()  # downloads are rate-limited
    with connection.execute_wrapper(count):
        start = clock()
        response = client.get(path)
        if response.streaming:
            read_first_games(response)
        elapsed = clock() - start
    assert response.status_code == 200, path
    return Cost(1000 * elapsed, len(queries))


def measure():
    """Each page's best time, since other work on the machine can only add to it."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")  # as autovacuum would have by now
    client = Client()
    client.force_login(User.objects.get(pk=REGULAR))
    runs = [{name: cost_of(client, path) for name, path in PAGES.items()} for _ in range(REPEATS)]
    return {name: min(run[name] for run in runs) for name in PAGES}


def main():
    original = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        fill(0, GAMES // 10)
        small = measure()
        fill(GAMES // 10, GAMES)
        large = measure()
    finally:
        connection.creation.destroy_test_db(original, verbosity=0)
    print(f"{connection.vendor:28}{GAMES // 10:>11,}{GAMES:>11,}  ratio  queries")
    failed = False
    for name in PAGES:
        (few, queries), (many, more_queries) = small[name], large[name]
        failed |= many > 2 * few or more_queries > queries
        print(f"{name:28}{few:8.1f} ms{many:8.1f} ms{many / few:7.2f}  {queries}, {more_queries}")
    sys.exit(failed)


main()
