"""Measures the disk that a reviewed game takes, in an SQLite database and in each backup.

    python -m tests.benchmarks.disk [GAMES]

One person plays Black Lady to 100 against three computers, and has every round reviewed. The
figure is the growth of the file after the first game, with no vacuum. A game takes about
40 s of CPU.
"""

# ruff: noqa: E402
import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import django

folder = tempfile.TemporaryDirectory()
os.environ.update(DJANGO_SETTINGS_MODULE="hearts_site.settings", HEARTS_DATA_DIR=folder.name)
os.environ.pop("DATABASE_URL", None)
django.setup()

from django.db import connection

from games import rules
from games.bots.review import judging
from games.models import Review
from games.services.archive import review_queue
from games.services.modes import solo
from hearts_site.storage import backups, preparation
from tests.review.games import play
from tests.support.people import person


def play_and_review(player, rng):
    deals = {number: rules.deal(rng) for number in range(1, 30)}
    play(solo.start_solo_game(player=player, game_rules=rules.Rules(), level="easy", deals=deals))
    while job := review_queue.next_job():
        review_queue.claim(job=job)
        findings = review_queue.review_function(job)()
        review_queue.store(job=job, findings=findings, version=judging.version())


def sizes():
    """Bytes by table, with its indexes, and of a backup."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY 1"
        )
        tables = Counter(dict(cursor.fetchall()))
    del tables["games_presetdeal"]  # The seeded deals, which a real game does not have.
    backups.back_up(copy := Path(folder.name) / "copy", replace=True)
    return tables, sum(file.stat().st_size for file in copy.iterdir())


def measure(games):
    preparation.set_up_if_new()
    player, rng = person(), Random(1)
    play_and_review(player, rng)
    (tables, backup), reviews = sizes(), Review.objects.count()
    for _ in range(games):
        play_and_review(player, rng)
    later_tables, later_backup = sizes()
    grown = later_tables - tables

    def each(size):
        return round(size / games / 1000, 1)

    return {
        "rounds_a_game": round((Review.objects.count() - reviews) / games, 1),
        "game_kb": each(grown.total()),
        "game_in_a_backup_kb": each(later_backup - backup),
        "tables_kb": {name: each(size) for name, size in grown.most_common(4)},
    }


if __name__ == "__main__":
    with folder:
        figures = measure(int(sys.argv[1]) if sys.argv[1:] else 3)
    print(json.dumps(figures))
