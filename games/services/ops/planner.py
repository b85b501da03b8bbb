"""Statistics for SQLite's query planner. PostgreSQL gathers its own."""

from django.db import connection, transaction
from django.db.models import Max

from games.models import Round

ROWS_SAMPLED = 1000
"""For each index. It bounds how long moves wait for the write lock, however large the site. A full
count also makes SQLite avoid the index of a mostly empty column, such as a game's sitting."""


def site_size() -> int:
    """A cheap measure of how much is stored: the number of rounds ever dealt or uploaded."""
    return Round.objects.aggregate(last=Max("pk"))["last"] or 0


def update_statistics() -> None:
    """Run a sampled `ANALYZE` on SQLite.

    `PRAGMA optimize` is no substitute: before 3.46 it skips tables that its connection never read.
    """
    if connection.vendor != "sqlite":
        return
    with transaction.atomic(), connection.cursor() as cursor:
        # An open connection reads the statistics again only when the schema changes.
        cursor.execute("DROP TABLE IF EXISTS sqlite_stat1")
        cursor.execute(f"PRAGMA analysis_limit={ROWS_SAMPLED}")
        cursor.execute("ANALYZE")
