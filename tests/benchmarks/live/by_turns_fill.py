"""Fill a site with copies of one game by turns, which fall due over the coming day."""

import time
from copy import copy
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Game, Move, NamedLock, Notification, Participant, PrivateSeat, Round, Seat
from games.models.game import new_token
from games.services.ops import outages
from games.services.play.opening import MAX_GAMES_BY_TURNS
from tests.support import tables

PEOPLE = 4


def copied(row, **changes):
    row = copy(row)
    row.pk, row._state.adding = None, True
    vars(row).update(changes)
    return row


def fill(count):
    """Prints the seconds that it takes to give them all back an hour's outage."""
    with transaction.atomic():
        if count:
            add_games(count)
        outages.heartbeat()
        NamedLock.objects.filter(name="scheduler").update(
            touched_at=timezone.now() - timedelta(hours=1)
        )
    began = time.monotonic()
    outages.heartbeat()
    print(round(time.monotonic() - began, 2))


def add_games(count):
    people = [User.objects.create_guest() for _ in range(PEOPLE * count // MAX_GAMES_BY_TURNS)]
    token = tables.room(*people[:PEOPLE], move_hours=24)
    first = tables.play_until(token, lambda t: any(p.awaited_turn for p in t.private.values()))
    model = Game.objects.get(token=token)
    ages = (timedelta(hours=2 + 16 * number / count) for number in range(1, count))
    games = Game.objects.bulk_create(
        copied(
            model,
            token=new_token(),
            code=None,
            turn_from=model.turn_from - age,
            due_at=model.due_at - age,
        )
        for age in ages
    )
    seat_of = {seat.player_id: seat.index for seat in first.people}

    def player(number, row):
        return people[(PEOPLE * number + seat_of[row.player_id]) % len(people)].pk

    for table in (Seat, Participant, PrivateSeat):
        rows = list(table.objects.filter(game=model))
        table.objects.bulk_create(
            copied(row, game_id=game.pk, player_id=player(number, row))
            for number, game in enumerate(games, 1)
            for row in rows
        )
    dealt = Round.objects.get(game=model)
    assert not Move.objects.filter(round=dealt).exists(), "moves would have to be copied too"
    Round.objects.bulk_create(copied(dealt, game_id=game.pk) for game in games)
    notices = list(Notification.objects.all())
    Notification.objects.bulk_create(
        copied(row, key=f"turn.{game.token}", player_id=player(number, row))
        for number, game in enumerate(games, 1)
        for row in notices
    )
