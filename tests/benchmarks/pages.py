"""What a page costs the server."""

import time
from contextlib import contextmanager
from typing import NamedTuple

from asgiref.sync import async_to_sync
from django.db import connection

from accounts import limits

REPEATS = 20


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

    limits.memory.reset()  # downloads are rate-limited
    with connection.execute_wrapper(count):
        start = clock()
        response = client.get(path)
        if response.streaming:
            read_first_games(response)
        elapsed = clock() - start
    assert response.status_code == 200, path
    return Cost(1000 * elapsed, len(queries))


def best_costs(client, paths):
    """Each page's best time, since other work on the machine can only add to it."""
    runs = [[cost_of(client, path) for path in paths] for _ in range(REPEATS)]
    return [min(costs) for costs in zip(*runs, strict=True)]


@contextmanager
def scratch_database():
    original = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        yield
    finally:
        connection.creation.destroy_test_db(original, verbosity=0)
