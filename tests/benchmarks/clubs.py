"""Times a new club's pages, and those of one with 200 members and 10,000 games.

It works in a scratch database. The exit status is 1 if the club's page takes twice as long.
"""

# ruff: noqa: E402
import os
from random import Random

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.models import Game, Kind, Status
from games.models.club_seasons import SeasonGame, SeasonResult
from games.models.clubs import Membership, Sitting
from games.rules import Rules
from games.services.clubs import members
from games.services.results import club_seasons
from tests.benchmarks.pages import best_costs, scratch_database

MEMBERS, GAMES, TABLES = 200, 10_000, 4
PAGES = ("", "news/?after=9999&state=", "standings/", "standings.csv", "members/")


def grow(club):
    rng, now, season = Random(1), timezone.now(), club_seasons.current_season(club)
    long_ago = now.replace(year=now.year - 1, day=1)
    people = [User.objects.create_user(f"member{number}") for number in range(MEMBERS - 1)]
    Membership.objects.bulk_create(Membership(club=club, player=each) for each in people)
    club.sittings_held = GAMES // TABLES
    club.save()
    sittings = Sitting.objects.bulk_create(
        Sitting(club=club, number=number + 1) for number in range(club.sittings_held)
    )
    same = {"kind": Kind.CLUB, "options": Rules().to_dict(), "status": Status.FINISHED}
    games = Game.objects.bulk_create(
        Game(club=club, sitting=each, ended_at=long_ago, updated_at=long_ago, **same)
        for each in sittings
        for _ in range(TABLES)
    )
    entries = SeasonGame.objects.bulk_create(
        SeasonGame(season=season, game=game, seats=4, finished_at=long_ago) for game in games
    )
    SeasonResult.objects.bulk_create(
        SeasonResult(entry=entry, player=player, place=place, share=(4 - place) / 3, moons=0)
        for entry in entries
        for place, player in enumerate(rng.sample(people, 4), start=1)
    )
    club_seasons.recount(season)


def main():
    with scratch_database():
        founder, client = User.objects.create_user("founder"), Client(SERVER_NAME="localhost")
        client.force_login(founder)
        club = members.create_club(founder=founder, name="Thursday")
        paths = [club.get_absolute_url() + page for page in PAGES]
        new = best_costs(client, paths)
        grow(club)
        grown = best_costs(client, paths)
    for path, *costs in zip(paths, new, grown, strict=True):
        print(path, *(f"| {each.milliseconds:.0f} ms, {each.queries} queries" for each in costs))
    return int(grown[0].milliseconds > 2 * new[0].milliseconds)


if __name__ == "__main__":
    raise SystemExit(main())
