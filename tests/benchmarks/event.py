"""Times the pages of an event with 50 tables beside 100,000 other games, before and after ANALYZE.

It works in a scratch database.
"""

# ruff: noqa: E402
import os
import time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.models import Game, Kind, Status
from games.models.clubs import Membership
from games.rules import Rules
from games.services.clubs import members, nights
from games.services.ops import planner
from tests.benchmarks.pages import best_costs, scratch_database

MEMBERS, GAMES = 200, 100_000
PAGES = ("", "events/1/")


def start_event(club, people):
    Membership.objects.bulk_create(Membership(club=club, player=each) for each in people[1:])
    for each in people:
        nights.sit_down(club=club, player_id=each.pk)
    nights.start(club=club, by=people[0].pk, after=0, event=True)
    assert club.games.count() == MEMBERS // 4


def add_other_games():
    """Copied in SQL, which takes a second where the ORM takes a minute."""
    first = Game.objects.create(
        kind=Kind.COMPUTERS,
        options=Rules().to_dict(),
        status=Status.FINISHED,
        ended_at=timezone.now(),
    )
    fields = (each for each in Game._meta.concrete_fields if each.name not in ("id", "token"))
    columns = ", ".join(connection.ops.quote_name(each.column) for each in fields)
    with connection.cursor() as cursor:
        cursor.execute(
            "WITH RECURSIVE copies(n) AS "
            "(SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < %s) "
            f"INSERT INTO games_game (token, {columns}) "
            f"SELECT 'copy' || n, {columns} FROM copies, games_game WHERE id = %s",
            [GAMES, first.pk],
        )


def main():
    with scratch_database():
        people = [User.objects.create_user(f"member{number}") for number in range(MEMBERS)]
        club = members.create_club(founder=people[0], name="Thursday")
        start_event(club, people)
        add_other_games()
        client = Client(SERVER_NAME="localhost")
        client.force_login(people[0])
        paths = [club.get_absolute_url() + page for page in PAGES]
        before, began = best_costs(client, paths), time.process_time()
        planner.update_statistics()
        print(f"ANALYZE: {1000 * (time.process_time() - began):.0f} ms")
        after = best_costs(client, paths)
    for path, *costs in zip(paths, before, after, strict=True):
        print(path, *(f"| {each.milliseconds:.0f} ms, {each.queries} queries" for each in costs))


if __name__ == "__main__":
    main()
