"""Times the admin panel's lists with 100,000 games.

    python -m tests.benchmarks.admin

It works in a scratch SQLite database, and gives each page's least CPU time and its queries.
"""

# ruff: noqa: E402
import os
import time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ.pop("DATABASE_URL", None)  # Another process's CPU time would go uncounted.
django.setup()

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.models import Game, Status
from tests.benchmarks.history.fill import REGULAR, fill

GAMES = 100_000
OPEN_GAMES = 10_000
REPEATS = 10
TABLES = "/admin/games/game/"
PAGES = {
    "overview": f"{TABLES}overview/",
    "tables": TABLES,
    "tables, last page": f"{TABLES}?p=200",
    "finished": f"{TABLES}?state=finished",
    "three filters": f"{TABLES}?state=playing&kind__exact=online&variant__exact=traditional",
    "a kind that none has": f"{TABLES}?kind__exact=daily",
    "stuck": f"{TABLES}?state=stuck",
    "search: room code": f"{TABLES}?q=acd-347",
    "search: one player": f"{TABLES}?q=PLAYER4321",
    "search: every player": f"{TABLES}?q=player",
    "a player of 10,000 games": f"{TABLES}?player={REGULAR}",
    "a table's page": f"{TABLES}500/change/",
    "players": "/admin/accounts/user/",
    "search among players": "/admin/accounts/user/?q=PLAYER4321",
}


def cost_of(client, path):
    with CaptureQueriesContext(connection) as queries:
        start = time.process_time()
        response = client.get(path)
        elapsed = time.process_time() - start
    assert response.status_code == 200, path
    return 1000 * elapsed, len(queries)


def main():
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    fill(0, GAMES)
    Game.objects.filter(pk__gt=GAMES - OPEN_GAMES).update(status=Status.PLAYING, ended_at=None)
    Game.objects.filter(pk=500).update(code="ACD347")
    client = Client()
    client.force_login(User.objects.create_superuser("root"))
    for name, path in PAGES.items():
        milliseconds, queries = min(cost_of(client, path) for _ in range(REPEATS))
        print(f"{name:28}{milliseconds:8.1f} ms{queries:4} queries")


if __name__ == "__main__":
    main()
